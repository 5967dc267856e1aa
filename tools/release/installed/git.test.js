// The root package, as `npm install <git URL>` gives it: what is committed, not the working tree.
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import { ROOT } from '../run.js';
import { newProject, PEERS, TEN_MINUTES } from './project.js';
import { itWorksIn } from './uses.js';

describe('installed from the git URL', () => {
  const project = newProject({ prefix: 'recreo/', scripts: 'recreo' });

  beforeAll(async () => {
    await project.run('npm', 'install', `git+${pathToFileURL(ROOT).href}`);
    await project.run('npm', 'install', ...PEERS);
  }, TEN_MINUTES);

  it('has the notices of the code and the words inside it', () => {
    const read = (file) => project.read(`node_modules/recreo/packages/${file}`);
    expect(read('core/NOTICE.md')).toContain('saxen');
    expect(read('words-es/LICENSE-MPL')).toMatch(/Mozilla Public License/i);
  });

  itWorksIn(project);
});
