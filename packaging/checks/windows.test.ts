// The main job on Node for Windows, from the tarball. Each test goes on from the one before it.
import { globSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, win32 } from 'node:path';
import { afterAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { removeTree } from '../../src-main/util/file-system.ts';
import { launchBrowser, newWindow, untilSaved } from '../../test/e2e/support/browser.ts';
import { enterOn, press, readOccurrence, syncGold } from '../../test/e2e/support/visit.ts';
import { readTree } from '../../test/support/files.ts';
import { copyTree } from '../copy-tree.ts';
import { obstacle, OFFLINE } from './network.ts';
import { bareEnvironment, pack, run, sharedFolder } from './support.ts';
import { NO_WINE, windowsNode, Wine } from './wine.ts';

const [CORPUS, GOLD] = ['הקורפוס שלי.magiah', 'תיקיית זהב'];
const TRACE = { WINEDEBUG: '-all,+pid,+winhttp,+wininet,+winsock,+loaddll' };
const NETWORK_CALL = /:(winhttp|wininet):(?!DllMain)|:winsock:\w*(connect|addrinfo|sendto)/i;

/** Windows's share modes. The first is libuv's flag for an exclusive one. */
const HOLDERS = {
  'for itself alone': 'fs.openSync(process.argv[1], 0x10000000)',
  // SQLite opens a file so, and reads nothing yet.
  'against renaming and deletion':
    "module.constructor.createRequire(require.resolve('magiah'))('better-sqlite3')(process.argv[1])",
};

describe('on Node for Windows, under Wine', () => {
  const scratch = sharedFolder();
  const wine = new Wine(scratch);
  const cwd = join(wine.home, 'מחקר הומוגרפים');
  const root = join(cwd, 'node_modules/magiah');

  beforeEach(({ skip }) => skip(!windowsNode, NO_WINE));
  afterAll(() => windowsNode && wine.shutDown());

  const start = (args, options = {}) =>
    wine.startNode([wine.toWindowsPath(join(root, 'bin/magiah.js')), ...args], { cwd, ...options });

  async function magiah(...args) {
    const { code, stdout, stderr } = await start(args).ended;
    expect(code, stderr).toBe(0);
    return stdout;
  }

  const loadJson = async (...args) => JSON.parse(await magiah(...args, '--json'));
  const listCorpusFiles = (folder) => readdirSync(folder).filter((name) => name.includes('.magiah'));
  const findFormsHolding = (line, gold = join(cwd, GOLD)) =>
    Object.entries(readTree(gold))
      .filter(([, text]) => text.includes(line))
      .map(([name]) => basename(name, '.txt').normalize());

  /** Moves the riskiest sentence to the other analysis. */
  async function correct() {
    const { id, sentence, label } = await loadJson('queue', CORPUS, '--limit', '1');
    const names = readdirSync(join(cwd, GOLD, 'דוד'));
    const isOld = (name) => basename(name, '.txt').normalize() === label;
    const form = basename(
      names.find((name) => !isOld(name)),
      '.txt',
    ).normalize();
    await magiah('decide', CORPUS, id, form);
    return { sentence, form, source: join(cwd, GOLD, 'דוד', names.find(isOld)) };
  }

  test("the tarball installs with Windows's dependencies, and imports", async () => {
    const [{ path }] = await Promise.all([pack(scratch), wine.boot()]);
    mkdirSync(cwd);
    const installing = ['npm', 'install', '--no-audit', '--os=win32', '--cpu=x64', '--prefix', cwd, path];
    await run(installing, { env: bareEnvironment() });
    expect(globSync('node_modules/@napi-rs/nice-*', { cwd })).toEqual([expect.stringContaining('win32-x64')]);

    copyTree(join(root, 'db/sample/gold/דוד'), join(cwd, GOLD, 'דוד'));
    await magiah('import', CORPUS, GOLD);
    expect(listCorpusFiles(cwd)).toEqual([CORPUS]);
  });

  test('the classifier runs on native code, opens no connection, and leaves no device id', async () => {
    // Wine's server makes every connection, so it has to start anew inside the namespace.
    await wine.shutDown();
    const within = obstacle() ? [] : OFFLINE;
    const { code, stderr } = await start(['classify', CORPUS], { env: TRACE, within }).ended;
    await wine.shutDown();

    expect(code, stderr).toBe(0);
    // Wine's own programs are in the trace too.
    const [, pid] = /^(\w+):.*Loaded .*onnxruntime\.dll/m.exec(stderr) ?? expect.unreachable(stderr);
    const calls = stderr.split('\n').filter((line) => line.startsWith(`${pid}:`));
    expect(calls.filter((call) => NETWORK_CALL.test(call))).toEqual([]);
    expect(globSync('**/DeveloperTools', { cwd: join(wine.home, 'AppData') })).toEqual([]);
    expect(readFileSync(join(scratch, 'prefix/user.reg'), 'utf8')).not.toContain('onnxruntime');
  });

  test("that trace would catch the telemetry's library before it sent anything", async () => {
    const script = "new ActiveXObject('WinHttp.WinHttpRequest.5.1').Open('GET', 'http://127.0.0.1/')";
    writeFileSync(join(cwd, 'prepare.js'), script);
    const { stderr } = await wine.start(['cscript', 'prepare.js'], { cwd, env: TRACE }).ended;
    expect(stderr).toMatch(NETWORK_CALL);
  });

  test("the diacritizer runs in WebAssembly too, as without Microsoft's C++ libraries", async () => {
    // The classifier's run has left results that would spare it the model.
    removeTree(join(wine.home, 'AppData/Local/magiah/Cache'));
    const env = { ...TRACE, WINEDLLOVERRIDES: 'msvcp140=d' };
    const { code, stderr } = await start(['diacritize', CORPUS], { env }).ended;
    expect(code, stderr).toBe(0);
    expect(stderr).not.toMatch(/Loaded .*onnxruntime\.dll/);
    const { votes, occurrences } = await loadJson('stats', CORPUS);
    expect(votes).toEqual({ [GOLD]: occurrences, classifier: occurrences, diacritizer: occurrences });
  });

  test.for(Object.keys(HOLDERS))(
    'a sync names a gold file that another program holds %s, and the next one finishes',
    async (mode) => {
      const { sentence, form, source } = await correct();
      const before = readFileSync(source, 'utf8');
      const holding = `globalThis.held = ${HOLDERS[mode]}; console.log('held'); setInterval(Date.now, 1000)`;
      const holder = wine.startNode(['-e', holding, wine.toWindowsPath(source)], { cwd });
      await holder.firstLine();

      const { code, stderr } = await start(['sync', CORPUS, GOLD]).ended;
      expect(stderr).toContain(`program has the file open: ${wine.toWindowsPath(source)}`);
      expect([code, readFileSync(source, 'utf8')]).toEqual([1, before]);

      await holder.pressCtrlC();
      await magiah('sync', CORPUS, GOLD);
      expect(findFormsHolding(sentence)).toEqual([form]);
      expect(globSync('**/.*', { cwd: join(cwd, GOLD) })).toEqual([]);
    },
  );

  test('a backup takes the place of a ruined corpus, and the journal has the rest', async () => {
    await magiah('backup', CORPUS);
    await correct();
    writeFileSync(join(cwd, CORPUS), 'ruined');
    await magiah('restore', CORPUS);
    expect((await loadJson('stats', CORPUS)).decisions).toBe(2);
    await magiah('recover', CORPUS);
    expect((await loadJson('stats', CORPUS)).decisions).toBe(3);
    expect(listCorpusFiles(cwd)).toEqual([CORPUS]);
  });

  test("a corpus lives at a memory stick's root, and under a path of more than 260 characters", async () => {
    const deep = Array(8).fill('תיקייה ששמה ארוך מאוד, כמו שיש במחקר');
    const places = [
      [wine.addDrive('m'), 'M:\\'],
      [join(cwd, ...deep), deep.join('\\')],
    ];
    for (const [folder, windowsPath] of places) {
      await magiah('restore', win32.join(windowsPath, CORPUS), CORPUS);
      expect((await loadJson('stats', win32.join(windowsPath, CORPUS))).decisions).toBe(3);
      expect(readdirSync(folder)).toEqual([CORPUS]);
    }
  });

  test('a newcomer tries the sample in Chromium, decides and syncs, and Ctrl+C closes the corpus', async () => {
    const host = start(['open', '--browser']);
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await newWindow(browser);
    page.setDefaultTimeout(180_000);
    await page.goto(await host.firstLine());
    await enterOn(page, 'Try the sample');
    await page.getByLabel('Your name').fill('רות');
    await press(page, 'Enter');

    const sample = join(wine.home, 'AppData/Local/magiah/Data/sample');
    const isWanted = ({ kinds, likeliest }) =>
      likeliest && ['gold', 'diacritizer', 'classifier'].every((kind) => kinds.includes(kind));
    while (!isWanted(await readOccurrence(page))) await press(page, 'j');
    const { line, label, likeliest, digits } = await readOccurrence(page);
    expect(findFormsHolding(line, join(sample, 'gold'))).toEqual([label]);
    await press(page, digits[likeliest]);
    await untilSaved(page);
    await syncGold(page);
    expect(findFormsHolding(line, join(sample, 'gold'))).toEqual([likeliest]);

    expect(listCorpusFiles(sample)).toContainEqual(expect.stringMatching(/-wal$/));
    const { code, stderr } = await host.pressCtrlC();
    expect(code, stderr).toBe(0);
    expect(listCorpusFiles(sample)).toHaveLength(1);
  });
});
