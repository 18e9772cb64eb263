// The manual, as a Markdown reader sees it.
import { globSync, readFileSync } from 'node:fs';
import { marked } from 'marked';
import { bundledPath } from '../../src-main/util/paths.ts';

export const PAGES = globSync(['README.md', 'CHANGELOG.md', 'docs/*.md', 'bench/README.md'], {
  cwd: bundledPath(),
})
  .map((page) => page.replaceAll('\\', '/'))
  .sort();

/** Also those inside lists, tables and links. */
export function tokensOf(page, ...types) {
  const tokens = [];
  marked.walkTokens(marked.lexer(readFileSync(bundledPath(page), 'utf8')), (token) => {
    if (types.includes(token.type)) tokens.push(token);
  });
  return tokens;
}

export const shellLinesOf = (page) =>
  tokensOf(page, 'code')
    .filter(({ lang }) => ['sh', 'bash', 'shell', 'console'].includes(lang))
    .flatMap(({ text }) => text.replace(/\s*\\\n\s*/g, ' ').split('\n'))
    .map((line) => line.trim().replace(/^npm run -s magiah -- /, 'magiah '))
    .filter((line) => line !== '' && !line.startsWith('#'));
