// The tables for a terminal, and in Markdown.
import { toOneLine, type Column, type Table, type Tables } from './tables.ts';

const GAP = '  ';
const widthOf = (text: string): number => text.replace(/\p{M}/gu, '').length;

export function toText({ tables, notes }: Tables): string {
  return `${[...tables.map(toTextTable), notes.map(toOneLine).join('\n')].join('\n\n')}\n`;
}

/** Hebrew columns go last, where a terminal's bidirectional reordering moves no figure. */
function toTextTable({ caption, columns, blocks }: Table): string {
  const rows = [columns.map(({ heading }) => heading), ...blocks.flat()];
  const ordered = columns
    .map((column, index) => {
      const cells = rows.map((row) => toOneLine(row[index] ?? ''));
      return { ...column, cells, width: Math.max(...cells.map(widthOf)) };
    })
    .sort((a, b) => Number(a.kind === 'word') - Number(b.kind === 'word'));
  const lines = rows.map((_, row) =>
    ordered.map(({ kind, cells, width }) => {
      const cell = cells[row] ?? '';
      const padding = ' '.repeat(width - widthOf(cell));
      return kind === 'figure' ? padding + cell : cell + padding;
    }),
  );
  let sourceHeadings = '';
  let start = 0;
  for (const [index, { source, width }] of ordered.entries()) {
    if (source !== undefined && source !== ordered[index - 1]?.source)
      sourceHeadings = `${sourceHeadings} `.padEnd(start) + toOneLine(source);
    start += width + GAP.length;
  }
  const body = lines.map((cells) => cells.join(GAP).trimEnd());
  return [toOneLine(caption), ...(sourceHeadings ? [sourceHeadings] : []), ...body].join('\n');
}

const escapeText = (text: string): string =>
  toOneLine(text).replace(/[\\`*_<>|&~$#!]|^[-+]|](?=[([:])/g, '\\$&');

export function toMarkdown({ tables, notes }: Tables): string {
  return `${[...tables.map(toMarkdownTable), ...notes.map(escapeText)].join('\n\n')}\n`;
}

function toMarkdownTable({ caption, columns, blocks }: Table): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  const headingOf = ({ source, heading }: Column): string =>
    escapeText(source === undefined ? heading : `${source} ${heading}`);
  const escapeCells = (row: string[]): string[] =>
    row.map((cell, index) => (columns[index]?.kind === 'figure' ? cell : escapeText(cell)));
  return [
    `### ${escapeText(caption)}\n`,
    line(columns.map(headingOf)),
    line(columns.map(({ kind }) => (kind === 'figure' ? '--:' : ':--'))),
    ...blocks.flat().map(escapeCells).map(line),
  ].join('\n');
}
