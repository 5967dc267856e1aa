import { Hono } from 'hono';
import { join } from 'node:path';
import { builtFile, builtFilesIn } from './files.js';
import { securityHeaders } from './security-headers.js';

const self = ["'self'"];
const none = ["'none'"];

/**
 * The builder shares the site's cookies, so it runs no script but its own files. Its pages are
 * styled in the teacher's colours, and it frames its own preview.
 */
const POLICY = {
  defaultSrc: none,
  scriptSrc: self,
  workerSrc: ['blob:'],
  styleSrc: [...self, "'unsafe-inline'"],
  imgSrc: [...self, 'data:', 'blob:'],
  connectSrc: self,
  frameSrc: self,
  formAction: none,
  baseUri: none,
};

/** The built builder. Learning platforms frame its play page, and other sites load its scripts. */
export function builder(folder: string, origin: string): Hono {
  const forTeacher = securityHeaders(origin, {
    xFrameOptions: 'DENY',
    contentSecurityPolicy: { ...POLICY, frameAncestors: none },
  });
  const forAnySite = securityHeaders(origin, {
    xFrameOptions: false,
    crossOriginResourcePolicy: 'cross-origin',
    contentSecurityPolicy: POLICY,
  });

  const app = new Hono();
  for (const name of builtFilesIn(folder)) {
    const path = join(folder, name);
    if (name === 'index.html')
      app.on('GET', ['/builder/', '/builder/index.html'], forTeacher, builtFile(path));
    else
      app.get(
        `/builder/${name}`,
        forAnySite,
        builtFile(path, { 'access-control-allow-origin': '*' }),
      );
  }
  // Without the slash, the builder's relative addresses would point outside its folder.
  app.get('/builder', (c) => c.redirect(`/builder/${new URL(c.req.url).search}`, 308));
  return app;
}
