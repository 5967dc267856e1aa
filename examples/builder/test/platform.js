// A learning platform: `scorm-again` in a page, and a record that holds only what was committed.
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';

const RUNTIME = readFileSync('node_modules/scorm-again/dist/scorm12.min.js', 'utf8');

/** Runs in the platform's page. `refuses` names the calls or the values that it does not take. */
function install({ record, refuses }) {
  const runtime = new window.Scorm12API({ logLevel: 5, mastery_override: true });
  runtime.loadFromJSON({ cmi: record });
  Object.assign(window, { record, refuses, calls: [], errors: [], API: {} });
  for (const name of ['Initialize', 'GetValue', 'SetValue', 'Commit', 'Finish']) {
    window.API[`LMS${name}`] = (...given) => {
      window.calls.push(name);
      if (window.refuses.some((each) => each === name || given[0].startsWith(each))) return 'false';
      const answer = runtime[`LMS${name}`](...given);
      if (runtime.LMSGetLastError() !== '0') window.errors.push([name, ...given]);
      if (/Commit|Finish/.test(name)) window.record = JSON.parse(JSON.stringify(runtime.cmi));
      return answer;
    };
  }
}

export const platformPage = (body, record = {}, refuses = []) =>
  `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><script src="/runtime.js"></script>
   <script>(${install})(${JSON.stringify({ record, refuses })})</script>${body}`;

export const inFrame = (src) => `<iframe src="${src}" width="100%" height="640"></iframe>`;

/** Imports a package, and gives the address of its page. */
export async function upload(school, design) {
  const files = unzipSync((await school.download('scormPackage', design)).bytes);
  const [, href] = /<resource [^>]*href="([^"]*)"/.exec(strFromU8(files['imsmanifest.xml']));
  school.site.put('/runtime.js', RUNTIME);
  return school.site.put(`/package/${href}`, files[href]);
}

/** Opens the package in a frame, for the pupil whose record that is. */
export async function launch(school, page, record, refuses) {
  await page.goto(
    school.site.put('/course.html', platformPage(inFrame('/package/index.html'), record, refuses)),
  );
  const frame = page.frameLocator('iframe');
  await frame.locator('[part=frame]').waitFor();
  return frame;
}

export const recordIn = (page) => page.evaluate(() => window.record);

/** Closes the package's frame, and gives the record. The platform must have found no call wrong. */
export async function leave(page) {
  const { record, errors, calls } = await page.evaluate(() => {
    document.querySelector('iframe').remove();
    return { record: window.record, errors: window.errors, calls: window.calls };
  });
  if (errors.length > 0 || calls.indexOf('Finish') !== calls.length - 1)
    throw new Error(
      `The platform refused ${JSON.stringify(errors)}, and last heard ${calls.at(-1)}`,
    );
  return record;
}

export const outcomesIn = ({ interactions }) =>
  Object.values(interactions).map(({ correct_responses, result }) => ({
    word: correct_responses[0].pattern,
    won: result === 'correct',
  }));
