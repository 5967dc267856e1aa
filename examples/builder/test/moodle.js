// A stand-in for Moodle 4.5's SCORM player, after what its `scorm_12.js`, `request.js` and
// `scormlib.php` do. Its tracks are on the test's server, so only what really arrives is recorded.
import { upload } from './platform.js';

/** Runs in Moodle's page. */
function install(stored) {
  const values = { 'cmi.core.lesson_status': 'not attempted', ...stored };
  // A value counts as sent once it is put in a request, whatever becomes of that.
  const sent = { ...stored };
  let [isOpen, isLeaving] = [false, false];
  window.leave = () => ((isLeaving = true), document.querySelector('iframe').remove());

  function store() {
    const changed = Object.entries(values).filter(([name, value]) => sent[name] !== value);
    Object.assign(sent, Object.fromEntries(changed));
    const body = JSON.stringify(Object.fromEntries(changed));
    const byBeacon = () => String(navigator.sendBeacon('/datamodel', body));
    if (isLeaving) return byBeacon();
    const request = new XMLHttpRequest();
    request.open('POST', '/datamodel', false);
    try {
      request.send(body);
    } catch {
      return byBeacon();
    }
    return String(request.status === 200);
  }

  window.API = {
    LMSInitialize: () => String(!isOpen && (isOpen = true)),
    LMSGetValue: (name) => values[name] ?? '',
    LMSSetValue(name, value) {
      values[name] = name.startsWith('cmi.core.score.') ? Number(value) : value;
      return 'true';
    },
    LMSCommit: store,
    LMSFinish() {
      if (values['cmi.core.lesson_status'] === 'not attempted')
        values['cmi.core.lesson_status'] = 'completed';
      return store();
    },
  };
}

const page = (values) => `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
  <meta name="viewport" content="width=device-width">
  <script>(${install})(${JSON.stringify(values)})</script>
  <body style="margin: 0; padding: 60px 0 120px">
  <nav style="position: fixed; inset: 0 0 auto; height: 60px; background: #eee">Moodle</nav>
  <h1 style="height: 200px; margin: 0">Curso</h1>
  <iframe src="/package/index.html" style="width: 100%; height: 680px; border: 0"></iframe>`;

/** One pupil's attempt. `line` is `up`, `cut`, or `busy`, which answers a commit with a 503. */
export async function moodleWith(school, design, pageOptions) {
  const { site } = school;
  const html = await (await fetch(await upload(school, design))).text();
  const tab = await school.newPage(pageOptions);
  const moodle = {
    page: tab,
    frame: tab.frameLocator('iframe'),
    tracks: {},
    line: 'up',
    commits: 0,
    async launch(mode = 'normal') {
      const credit = mode === 'normal' ? 'credit' : 'no-credit';
      const given = { 'cmi.core.lesson_mode': mode, 'cmi.core.credit': credit };
      await tab.goto(site.put('/player.html', page({ ...moodle.tracks, ...given })));
      await moodle.frame.locator('[part=frame]').waitFor();
    },
    /** Closes the package, and waits for any beacon. */
    async leave() {
      await tab.evaluate(() => window.leave());
      await tab.waitForLoadState('networkidle');
      await tab.evaluate(() => fetch('/player.html'));
    },
  };
  site.put('/package/index.html', (response) =>
    moodle.line === 'cut'
      ? response.destroy()
      : response.writeHead(200, { 'content-type': 'text/html' }).end(html),
  );
  site.put('/datamodel', async (response) => {
    if (moodle.line === 'cut') return response.destroy();
    const body = Buffer.concat(await response.req.toArray());
    moodle.commits++;
    if (moodle.line === 'up') Object.assign(moodle.tracks, JSON.parse(body));
    response.writeHead(moodle.line === 'up' ? 200 : 503).end();
  });
  await tab.clock.install();
  return moodle;
}

/** A manifest's title as Moodle stores it: it escapes each `&` that begins no named entity. */
export const importedTitle = (page, manifest) =>
  page.evaluate(
    (xml) => new DOMParser().parseFromString(xml, 'text/xml').querySelector('title').textContent,
    manifest.replace(/&(?!\w{2,6};)/g, '&amp;'),
  );
