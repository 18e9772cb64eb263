import { existsSync, readdirSync } from 'node:fs';
import { posix } from 'node:path';
import GithubSlugger from 'github-slugger';
import { expect, it } from 'vitest';
import { bundledPath } from '../../src-main/util/paths.ts';
import { PAGES, tokensOf } from './pages.ts';

function linksOf(page) {
  return tokensOf(page, 'link', 'image')
    .filter(({ href }) => !URL.canParse(href))
    .map(({ href }) => {
      const [path, anchor] = decodeURI(href).split('#');
      return { href, anchor, file: path ? posix.join(posix.dirname(page), path) : page };
    });
}

function anchorsOf(page) {
  const slugger = new GithubSlugger();
  return tokensOf(page, 'heading').map(({ text }) => slugger.slug(text));
}

it.each(PAGES)('%s links only to files and headings that exist', (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) => !existsSync(bundledPath(file)) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken.map(({ href }) => href)).toEqual([]);
});

it('lists every page in the README', () => {
  const listed = ['README.md', ...linksOf('README.md').map(({ file }) => file)];
  expect(PAGES.filter((page) => !listed.includes(page))).toEqual([]);
});

it.each(PAGES)("%s names only the project's files that exist", (page) => {
  const inCode = /(?<![\w/.-])(?:src-main|src-renderer|bench|test|packaging|training|bin|db)\/[\w./-]*/g;
  const paths = tokensOf(page, 'code', 'codespan').flatMap(({ text }) => text.match(inCode) ?? []);
  expect(paths.filter((path) => !existsSync(bundledPath(path)))).toEqual([]);
});

it('draws the architecture with the folders that there are', () => {
  const named = tokensOf('docs/architecture.md', 'codespan').map(({ text }) => text);
  const isThere = (path) => ['', 'src-main'].some((root) => existsSync(bundledPath(root, path)));
  expect(named.filter((path) => path.includes('/') && !isThere(path))).toEqual([]);
  const folders = readdirSync(bundledPath('src-main'), { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  );
  expect(named).toEqual(expect.arrayContaining(folders.map(({ name }) => `${name}/`)));
});

it('gives the same guide in Hebrew, with the same sections and links', () => {
  const shapeOf = (page) => ({
    headings: tokensOf(page, 'heading').map(({ depth }) => depth),
    links: linksOf(page)
      .filter(({ file }) => !file.startsWith('docs/guide'))
      .map(({ href }) => href),
  });
  expect(shapeOf('docs/guide.he.md')).toEqual(shapeOf('docs/guide.md'));
});
