// The terms of everything in a package that is not Magiah's own.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { bundledPath } from '../src-main/util/paths.ts';
import { RUNTIMES } from './runtimes.ts';

/** As Vite reports what it bundled. */
interface Library {
  name: string;
  version: string;
  identifier?: string | undefined;
  text?: string | undefined;
}

type Lock = Record<string, { dev?: true; devOptional?: true; peer?: true }>;

const read = (...parts: string[]): string => readFileSync(bundledPath(...parts), 'utf8');

export function buildThirdPartyNotices(): string {
  const inWindow = JSON.parse(read('dist-renderer', 'licenses.json')) as Library[];
  const { packages } = JSON.parse(read('package-lock.json')) as { packages: Lock };
  const installed = Object.entries(packages)
    .filter(([folder, { dev, devOptional, peer }]) => folder !== '' && !(dev ?? devOptional ?? peer))
    .map(([folder]) => folder)
    // The lock also lists other systems' binaries.
    .filter((folder) => existsSync(bundledPath(folder)));
  const copied = Object.keys(RUNTIMES).map((name) => `node_modules/${name}`);

  const libraries = [...inWindow, ...[...installed, ...copied].map(readLibrary)];
  const notices = new Map(libraries.map((library) => [`${library.name} ${library.version}`, library]));
  return [
    read('packaging', 'notices-preface.md').trim(),
    `## The built-in model\n\n${readModelTerms()}`,
    '## Libraries and the font',
    ...[...notices]
      .sort(([a], [b]) => a.localeCompare(b, 'en'))
      .map(([title, library]) => `### ${title}\n\n${formatTerms(library)}`),
  ].join('\n\n');
}

function readModelTerms(): string {
  const terms = /^## Data and terms\s+([^]*?)\s+^## /m.exec(read('training', 'model-card.md'))?.[1];
  if (!terms) throw new Error('The model card has no section "Data and terms".');
  return terms;
}

function readLibrary(folder: string): Library {
  const { name, version, license } = JSON.parse(read(folder, 'package.json')) as Library & {
    license?: string;
  };
  const files = readdirSync(bundledPath(folder)).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  return { name, version, identifier: license, text: files.map((file) => read(folder, file)).join('\n\n') };
}

function formatTerms({ name, identifier, text }: Library): string {
  if (text) return `\`\`\`\`text\n${text.trim()}\n\`\`\`\``;
  if (identifier) return `${identifier}. Its package holds no licence file.`;
  throw new Error(`${name} names no licence.`);
}
