import { hash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  symlinkSync,
  readdirSync,
  truncateSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { listModels } from '../../../src-main/models/pretrained/index.ts';
import { install } from '../../../src-main/models/pretrained/install.ts';
import {
  isInstalled,
  modelFolder,
  readFingerprint,
  remove,
  verifyModel,
} from '../../../src-main/models/pretrained/store.ts';
import { install as installByName } from '../../../src-main/models/registry.ts';
import { Cancelled, UserError } from '../../../src-main/util/errors.ts';
import { userPath } from '../../../src-main/util/paths.ts';
import { readTree, scratchFolder, writeTree } from '../../support/files.ts';
import {
  checksumOf,
  editJson,
  ignore,
  installedTinyModel,
  mockHub,
  pinnedEntry,
  revisionOf,
  tinyModel,
  useVariable,
  WEIGHTS,
} from './support.ts';

const { entry, files } = tinyModel('unigram');
const PART = 1000;
const listed = () => listModels().find(({ id }) => id === entry.id);
const revised = { ...files, 'config.json': editJson(files['config.json'], { layer_norm_eps: 0.001 }) };
const stored = () => readdirSync(userPath('data', 'models'));

async function expectRefusal(installing, message) {
  await expect(installing).rejects.toThrow(message);
  await expect(installing).rejects.toBeInstanceOf(UserError);
  expect(isInstalled(entry.id)).toBe(false);
}

describe('from the hub', () => {
  test('records the revision and the checksums, and keeps no download', async () => {
    await mockHub({ ...files, 'pytorch_model.bin': 'not needed' });
    await install(entry, {}, ignore);
    expect(listed()).toMatchObject({
      installed: true,
      licence: 'mit',
      revision: revisionOf({ ...files, 'pytorch_model.bin': 'not needed' }),
      files: ['config.json', 'tokenizer.json', WEIGHTS].map((name) => ({
        name,
        bytes: files[name].length,
        sha256: hash('sha256', files[name]),
      })),
    });
    expect(stored()).toEqual(['makers--unigram']);
  });

  test('keeps the same revision, takes another, and keeps the last good one', async () => {
    const hub = await mockHub(files);
    hub.tags = { v2: revised, broken: { ...files, [WEIGHTS]: 'x' } };
    await install(entry, {}, ignore);
    const first = readFingerprint(entry.id);
    hub.requests.length = 0;
    expect(await install(entry, {}, ignore)).toBe(false);
    expect(hub.requests).toEqual([]);
    expect(await install(entry, { revision: 'v2' }, ignore)).toBe(true);
    expect(readFingerprint(entry.id)).not.toBe(first);
    await expect(install(entry, { revision: 'broken' }, ignore)).rejects.toThrow('damaged');
    await verifyModel(entry);
    expect(listed().revision).toBe(revisionOf(revised));
    expect(stored()).toHaveLength(1);
  });

  test("does not go on from another revision's download", async () => {
    const hub = await mockHub(files);
    hub.faults[WEIGHTS] = (response, content) => response.end(content.subarray(0, PART));
    await expectRefusal(install(entry, {}, ignore), 'only a part');
    expect(listed()).toMatchObject({
      installed: false,
      downloadedBytes: expect.toSatisfy((bytes) => bytes > PART),
    });
    hub.files = revised;
    await install(entry, {}, ignore);
    expect(hub.requests.at(-1)).toEqual([WEIGHTS, 0]);
  });

  test('checks a small file against the hub too', async () => {
    const hub = await mockHub(files);
    hub.faults['config.json'] = (response, content) => response.end(Buffer.from(content).fill(' ', 1, 2));
    await expectRefusal(install(entry, {}, ignore), 'config.json arrived damaged');
    expect(stored()).toEqual([]);
  });

  test('reports each stage rising to its total', async () => {
    await mockHub(files);
    const reports = [];
    await install(entry, {}, (stage, done, total) => reports.push({ stage, share: done / total }));
    const stages = Object.groupBy(reports, ({ stage }) => stage);
    expect(Object.keys(stages)).toEqual(['reading', 'downloading', 'preparing']);
    for (const shares of [stages.downloading, stages.preparing].map((each) =>
      each.map(({ share }) => share),
    )) {
      expect(shares).toEqual(shares.toSorted((a, b) => a - b));
      expect(shares.at(-1)).toBe(1);
    }
  });

  test('goes on from where the connection broke', async () => {
    const hub = await mockHub(files);
    let breakOff;
    hub.faults[WEIGHTS] = (response, content) => {
      response.write(content.subarray(0, PART));
      breakOff = () => response.destroy();
    };
    const report = (_stage, done) => done === PART && breakOff();
    await expectRefusal(install(entry, {}, report), /model.safetensors could not be downloaded from 127/);
    await install(entry, {}, ignore);
    expect(hub.requests).toEqual([
      ['config.json', 0],
      ['tokenizer.json', 0],
      [WEIGHTS, 0],
      [WEIGHTS, PART],
    ]);
    expect(isInstalled(entry.id)).toBe(true);
  });

  test('can be cancelled while the server is silent, and then goes on', async () => {
    const hub = await mockHub(files);
    hub.faults[WEIGHTS] = (response, content) => response.write(content.subarray(0, PART));
    const report = (_stage, done) => {
      if (done === PART) throw new Cancelled();
    };
    await expect(install(entry, {}, report)).rejects.toBeInstanceOf(Cancelled);
    await install(entry, {}, ignore);
    expect(hub.requests.at(-1)).toEqual([WEIGHTS, PART]);
  });

  test('starts the file again when the server cannot resume', async () => {
    const hub = await mockHub(files);
    hub.faults[WEIGHTS] = (response, content) => response.end(content.subarray(0, PART));
    await expectRefusal(install(entry, {}, ignore), 'only a part');
    hub.faults[WEIGHTS] = (response, content) => response.end(content);
    await install(entry, {}, ignore);
    expect(isInstalled(entry.id)).toBe(true);
  });

  test.each([
    ['a refusal', (response) => response.writeHead(403).end(), 'it answered 403'],
    ['other bytes', (response, content) => response.end(Buffer.alloc(content.length)), 'arrived damaged'],
    [
      'too many bytes',
      (response, content) => response.end(Buffer.alloc(content.length + 1)),
      'a larger file',
    ],
  ])('%s installs nothing, and the next try succeeds', async (_name, fault, message) => {
    const hub = await mockHub(files);
    hub.faults[WEIGHTS] = fault;
    await expectRefusal(install(entry, {}, ignore), message);
    await install(entry, {}, ignore);
    expect(isInstalled(entry.id)).toBe(true);
  });

  test("a network's sign-in page does not spoil the next try", async () => {
    const hub = await mockHub(files);
    hub.faults[WEIGHTS] = (response) =>
      response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Sign in');
    await expectRefusal(install(entry, {}, ignore), 'a web page');
    await install(entry, {}, ignore);
    expect(isInstalled(entry.id)).toBe(true);
  });

  test('with no connection, suggests a folder', async () => {
    (await mockHub(files)).close();
    await expectRefusal(install(entry, {}, ignore), /ECONNREFUSED.*install from a folder/);
  });

  test('names an HF_ENDPOINT that is no address', async () => {
    useVariable('HF_ENDPOINT', 'my mirror');
    await expectRefusal(install(entry, {}, ignore), /HF_ENDPOINT.*"my mirror"/);
  });

  test('removing drops an unfinished download', async () => {
    const hub = await mockHub(files);
    hub.faults[WEIGHTS] = (response) => response.writeHead(500).end();
    await expectRefusal(install(entry, {}, ignore), '500');
    remove(entry.id);
    expect(stored()).toEqual([]);
  });
});

describe('a pinned encoder', () => {
  const { 'config.json': config, ...two } = files;
  const pinned = pinnedEntry('small', two, JSON.parse(config));

  test('is the same from the hub as from a folder of its two files, and is not fetched twice', async () => {
    await install(pinned, { from: writeTree(two) }, ignore);
    const fromFolder = readFingerprint('small');
    const hub = await mockHub(two);
    await install(pinned, {}, ignore);
    expect(hub.requests).toEqual([]);
    remove('small');
    await install(pinned, {}, ignore);
    expect(readFingerprint('small')).toBe(fromFolder);
  });

  test('names the file that a folder lacks, and takes no other version', async () => {
    const from = writeTree({ 'tokenizer.json': files['tokenizer.json'] });
    await expect(install(pinned, { from }, ignore)).rejects.toThrow(
      `${from} is not a folder of Tiny small: it lacks ${WEIGHTS}.`,
    );
    writeTree({ [WEIGHTS]: 'other' }, from);
    await expect(install(pinned, { from }, ignore)).rejects.toThrow(
      `${join(from, WEIGHTS)} is damaged, or is not the version`,
    );
    await expect(install(pinned, { revision: 'v2' }, ignore)).rejects.toThrow(
      'only for a download by OWNER/NAME',
    );
  });
});

describe('from a folder', () => {
  test('keeps the same files, and takes others', async () => {
    await installedTinyModel('unigram');
    expect(await install(entry, { from: writeTree(files) }, ignore)).toBe(false);
    expect(await install(entry, { from: writeTree(revised) }, ignore)).toBe(true);
    expect(listed()).toMatchObject({ installed: true, revision: null });
  });

  // Making a link takes a privilege on Windows.
  test.skipIf(process.platform === 'win32')(
    "reads the hub's cache, and checks it by its files' names",
    async () => {
      const revision = revisionOf(files);
      const from = writeTree({ 'refs/main': revision });
      const snapshot = join(from, 'snapshots', revision);
      mkdirSync(snapshot, { recursive: true });
      for (const [name, content] of Object.entries(files)) {
        writeTree({ [`blobs/${checksumOf(name, content)}`]: content }, from);
        symlinkSync(`../../blobs/${checksumOf(name, content)}`, join(snapshot, name));
      }
      await install(entry, { from }, ignore);
      expect(listed().revision).toBe(revision);
      remove(entry.id);
      writeFileSync(join(snapshot, WEIGHTS), 'x', { flag: 'a' });
      await expectRefusal(install(entry, { from: snapshot }, ignore), `${WEIGHTS} is damaged`);
    },
  );

  test("takes a cache's only revision though it is not main's, and does not guess among several", async () => {
    const snapshot = (held) =>
      Object.fromEntries(
        Object.entries(held).map(([name, content]) => [`snapshots/${revisionOf(held)}/${name}`, content]),
      );
    const from = writeTree({ ...snapshot(files), 'snapshots/.DS_Store': 'x' });
    await install(entry, { from }, ignore);
    expect(listed().revision).toBe(revisionOf(files));
    writeTree(snapshot(revised), from);
    await expect(install(entry, { from }, ignore)).rejects.toThrow('holds several revisions');
    writeTree({ 'refs/main': revisionOf(revised) }, from);
    await install(entry, { from }, ignore);
    expect(listed().revision).toBe(revisionOf(revised));
  });

  test('two installs at once give the same model as one', async () => {
    await installedTinyModel('unigram');
    const sound = readFingerprint(entry.id);
    remove(entry.id);
    const folder = writeTree(files);
    await Promise.all([install(entry, { from: folder }, ignore), install(entry, { from: folder }, ignore)]);
    await verifyModel(entry);
    expect(readFingerprint(entry.id)).toBe(sound);
  });

  test('a cancel along the way leaves no model and no draft', async () => {
    const folder = writeTree(files);
    let cancels = 0;
    for (; !isInstalled(entry.id); cancels += 2) {
      expect(readTree(userPath('data'))).toEqual({});
      let steps = 0;
      const report = () => {
        if (steps++ === cancels) throw new Cancelled();
      };
      await install(entry, { from: folder }, report).catch((error) =>
        expect(error).toBeInstanceOf(Cancelled),
      );
    }
    expect(cancels).toBeGreaterThan(10);
  });
});

describe('an installed model', () => {
  test.each([
    ['a changed file', 'weights.bin', (path) => writeFileSync(path, 'x', { flag: 'r+' })],
    ['a file cut short', 'words.bin', (path) => truncateSync(path, 100)],
    ['a lost file', 'tokenizer.json', unlinkSync],
    ['a lost manifest', 'manifest.json', unlinkSync],
    ['lost checksums', 'SHA256SUMS', unlinkSync],
    ['empty checksums', 'SHA256SUMS', (path) => truncateSync(path)],
  ])('with %s is called damaged, and installing mends it', async (_name, file, damage) => {
    await installedTinyModel('unigram');
    const sound = readFingerprint(entry.id);
    damage(join(modelFolder(entry.id), file));
    await expect(verifyModel(entry)).rejects.toThrow(
      /unigram is damaged.*magiah models install makers\/unigram/,
    );
    await install(entry, { from: writeTree(files) }, ignore);
    await verifyModel(entry);
    expect(readFingerprint(entry.id)).toBe(sound);
  });

  test('is not harmed by what a file manager leaves in its folder', async () => {
    await installedTinyModel('unigram');
    const sound = readFingerprint(entry.id);
    writeTree({ '.DS_Store': 'x', 'New folder/note.txt': 'x' }, modelFolder(entry.id));
    await verifyModel(entry);
    expect(readFingerprint(entry.id)).toBe(sound);
  });

  test('can be removed, twice', async () => {
    await installedTinyModel('unigram');
    remove(entry.id);
    remove(entry.id);
    expect(existsSync(modelFolder(entry.id))).toBe(false);
    await expect(verifyModel(entry)).rejects.toThrow('makers/unigram is not installed');
  });
});

describe('from a folder, with no name', () => {
  const folderWith = (contents) => writeTree(contents, join(scratchFolder(), 'model'));

  test('replaces the model of a folder of the same name only when it is named', async () => {
    const [first, second] = [files, revised].map(folderWith);
    expect(await installByName({ id: '', from: first }, ignore)).toMatchObject({
      id: 'local/model',
      isNew: true,
    });
    const fingerprint = readFingerprint('local/model');
    await expect(installByName({ from: second }, ignore)).rejects.toThrow(
      /Another model is installed as local/,
    );
    expect(readFingerprint('local/model')).toBe(fingerprint);
    expect((await installByName({ from: first }, ignore)).isNew).toBe(false);
    expect((await installByName({ id: 'local/model', from: second }, ignore)).isNew).toBe(true);
  });

  test("points from a parent folder to the model's own", async () => {
    const folder = folderWith(files);
    await expect(installByName({ from: join(folder, '..') }, ignore)).rejects.toThrow(`such as ${folder}.`);
  });
});
