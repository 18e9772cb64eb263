import { hash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { resolveEntry } from '../../../src-main/models/pretrained/catalog.ts';
import { install } from '../../../src-main/models/pretrained/install.ts';
import { zipOf } from '../../formats/support.ts';
import { writeTree } from '../../support/files.ts';

export const ignore = () => undefined;
export const FIXTURES = join(import.meta.dirname, 'fixtures');
export const WEIGHTS = 'model.safetensors';

/** A tiny model from training/pretrained/fixtures.py, as its makers would publish it. */
export function tinyModel(name) {
  const folder = join(FIXTURES, name);
  const { 'expected.json': expected, ...files } = Object.fromEntries(
    readdirSync(folder).map((file) => [file, readFileSync(join(folder, file))]),
  );
  const model = { ...JSON.parse(expected), folder };
  if (name !== 'nakdimon') return { ...model, files, entry: resolveEntry(`makers/${name}`) };
  const wheel = {
    'tiny.whl': zipOf({ 'nakdimon/data/Nakdimon.onnx': files['model.onnx'], 'nakdimon/code.py': expected }),
  };
  return { ...model, files: wheel, entry: { ...pinnedEntry(name, wheel), role: 'diacritizer' } };
}

/** An entry like the catalog's, which takes only these files. */
export function pinnedEntry(id, files, config?) {
  const revision = revisionOf(files);
  const pinned = Object.entries(files).map(([name, content]) => ({
    name,
    url: `makers/tiny/resolve/${revision}/${name}`,
    bytes: content.length,
    sha256: hash('sha256', content),
  }));
  return {
    id,
    title: `Tiny ${id}`,
    role: 'encoder',
    licence: 'MIT',
    pinned: { revision, files: pinned, config },
  };
}

export async function installedTinyModel(name) {
  const model = tinyModel(name);
  await install(model.entry, { from: writeTree(model.files) }, ignore);
  return model;
}

export function editJson(content, changes) {
  return Buffer.from(JSON.stringify({ ...JSON.parse(content), ...changes }));
}

/** A copy of a file of 32-bit tensors, after `edit` has had its header and each tensor's values by name. */
export function editTensors(content, edit) {
  const length = Number(content.readBigUInt64LE());
  const header = JSON.parse(content.subarray(8, 8 + length));
  const data = new Uint8Array(content.subarray(8 + length));
  const tensors = Object.entries(header).flatMap(([name, { data_offsets: [start, end] = [] }]) =>
    start === undefined ? [] : [[name, new Float32Array(data.buffer, start, (end - start) / 4)]],
  );
  edit(Object.fromEntries(tensors), header);
  const text = Buffer.from(JSON.stringify(header));
  return Buffer.concat([new Uint8Array(BigUint64Array.of(BigInt(text.length)).buffer), text, data]);
}

export function useVariable(name, value) {
  vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

export const revisionOf = (files) =>
  hash('sha1', Buffer.concat(Object.values(files).map((content) => Buffer.from(content))));

/** As the hub states it: SHA-256 for what it keeps in LFS, and Git's id for the rest. */
export function checksumOf(name, content) {
  return name.endsWith('.safetensors')
    ? hash('sha256', content)
    : hash(
        'sha1',
        Buffer.concat([Buffer.from(`blob ${Buffer.byteLength(content)}\0`), Buffer.from(content)]),
      );
}

/**
 * A model hub on this machine, with `hub.files` under any name of the owner "makers", and `hub.tags` as further
 * revisions. `faults[name]` answers the next request for that file in its place.
 */
export async function mockHub(files) {
  const hub = { files, tags: {}, info: {}, requests: [], faults: {}, close: ignore };
  const server = createServer(({ url, headers }, response) => {
    const [, action, revision, name] =
      /^\/(?:api\/models\/)?makers\/[^/]+\/(revision|tree|resolve)\/([^/]+)\/?(.*)$/i.exec(url) ??
      /^\/(store)\/(\w+)\/(.*)$/.exec(url) ??
      [];
    const revisions = { main: hub.files, ...hub.tags };
    const held = revisions[revision] ?? Object.values(revisions).find((one) => revisionOf(one) === revision);
    if (!held) return response.writeHead(action ? 404 : 401).end();
    if (action === 'revision')
      return response.end(
        JSON.stringify({ sha: revisionOf(held), gated: false, cardData: { license: 'mit' }, ...hub.info }),
      );
    if (action === 'tree') {
      const tree = Object.entries(held).map(([path, content]) => {
        const oid = checksumOf(path, content);
        return {
          type: 'file',
          path,
          size: Buffer.byteLength(content),
          oid: oid.slice(0, 40),
          ...(oid.length > 40 && { lfs: { oid } }),
        };
      });
      return response.end(JSON.stringify(tree));
    }
    // The real hub sends files from another address.
    if (action === 'resolve')
      return response.writeHead(302, { location: `/store/${revision}/${name}` }).end();
    const start = Number(/\d+/.exec(headers.range)[0]);
    hub.requests.push([name, start]);
    const fault = hub.faults[name];
    delete hub.faults[name];
    if (fault) fault(response, held[name]);
    else response.writeHead(206).end(Buffer.from(held[name]).subarray(start));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  hub.close = () => void server.close().closeAllConnections();
  onTestFinished(hub.close);
  useVariable('HF_ENDPOINT', `http://127.0.0.1:${server.address().port}/`);
  return hub;
}
