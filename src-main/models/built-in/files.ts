import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { say } from '../../i18n/say.ts';
import { UserError } from '../../util/errors.ts';

const MANIFEST = 'manifest.json';
/** The network as exported. The app runs `GRAPH`, whose weights are byte ranges of this file. */
const WEIGHTS = 'model.onnx';
const GRAPH = 'contexts.onnx';
const FEATURES = 'features.json';
const TABLES = 'tables.json';

const Manifest = z.object({
  dimensions: z.int().positive(),
  sha256: z.record(z.enum([WEIGHTS, GRAPH, FEATURES, TABLES]), z.string()),
});
type Manifest = z.infer<typeof Manifest>;

type TableName = 'tokens' | 'forms';
/** Where each table's arrays lie in the weights. */
type Locations = Record<TableName, Record<'levels' | 'scales', { offset: number; length: number }>>;

export interface StoredTable {
  /** The features that have a row, in order from row 1. */
  features: string[];
  levels: Int8Array;
  scales: Float32Array;
}

export interface ModelFiles {
  graph: Uint8Array;
  weights: { path: string; data: Uint8Array };
  tables: Record<TableName, StoredTable>;
}

export async function readModelFiles(folder: string): Promise<ModelFiles> {
  const manifest = await readManifest(folder);
  const graph = await readVerified(folder, GRAPH, manifest);
  const data = await readVerified(folder, WEIGHTS, manifest);
  const features = await readFeatures(folder);
  const locations = JSON.parse(String(await readVerified(folder, TABLES, manifest))) as Locations;
  const findTable = (name: TableName): StoredTable => {
    const { levels, scales } = locations[name];
    // A copy, since the file does not align its floats.
    const scaleBytes = new Uint8Array(data.subarray(scales.offset, scales.offset + scales.length));
    return {
      features: features[name],
      levels: new Int8Array(data.buffer, data.byteOffset + levels.offset, levels.length),
      scales: new Float32Array(scaleBytes.buffer),
    };
  };
  const tables = { tokens: findTable('tokens'), forms: findTable('forms') };
  return { graph, weights: { path: WEIGHTS, data }, tables };
}

export async function readFeatures(folder: string): Promise<Record<TableName, string[]>> {
  const content = await readVerified(folder, FEATURES, await readManifest(folder));
  return JSON.parse(String(content)) as Record<TableName, string[]>;
}

/** Covers only what training made. The derived files change only rounding, so exported classifiers outlast them. */
export function computeFingerprint({ sha256 }: Manifest): string {
  return hash('sha256', sha256[WEIGHTS] + sha256[FEATURES]).slice(0, 16);
}

export async function readManifest(folder: string): Promise<Manifest> {
  const content = await read(folder, MANIFEST);
  try {
    return Manifest.parse(JSON.parse(content.toString()));
  } catch {
    throw toModelError(say`${join(folder, MANIFEST)} is damaged`);
  }
}

async function readVerified(folder: string, name: keyof Manifest['sha256'], manifest: Manifest) {
  const content = await read(folder, name);
  if (hash('sha256', content) !== manifest.sha256[name])
    throw toModelError(say`${join(folder, name)} is damaged`);
  return content;
}

async function read(folder: string, name: string): Promise<Buffer> {
  const path = join(folder, name);
  try {
    return await readFile(path);
  } catch (error) {
    const { code = 'unknown error' } = error as NodeJS.ErrnoException;
    throw toModelError(code === 'ENOENT' ? say`${path} is missing` : say`${path} cannot be read (${code})`);
  }
}

function toModelError(cause: string): UserError {
  return new UserError(say`The built-in model cannot be used: ${cause}. Reinstall Magiah to restore it.`);
}
