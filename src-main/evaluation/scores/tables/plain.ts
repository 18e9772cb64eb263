// The tables for a terminal, and in Markdown.
import { toOneLine, type Column, type Table, type Tables } from './tables.ts';

const GAP = '  ';
const widthOf = (text: string): number => text.replace(/\p{M}/gu, '').length;

export function toText({ tables, notes }: Tables): string {
  return `${[...tables.map(textTable), notes.map(toOneLine).join('\n')].join('\n\n')}\n`;
}

/** Hebrew goes last, where a terminal's reordering of it moves no figure. */
function textTable({ caption, columns, blocks }: Table): string {
  const rows = [columns.map(({ heading }) => heading), ...blocks.flat()];
  const laid = columns
    .map((column, index) => {
      const cells = rows.map((row) => toOneLine(row[index] ?? ''));
      return { ...column, cells, width: Math.max(...cells.map(widthOf)) };
    })
    .sort((a, b) => Number(a.holds === 'word') - Number(b.holds === 'word'));
  const lines = rows.map((_, row) =>
    laid.map(({ holds, cells, width }) => {
      const cell = cells[row] ?? '';
      const padding = ' '.repeat(width - widthOf(cell));
      return holds === 'figure' ? padding + cell : cell + padding;
    }),
  );
  let banner = '';
  laid.reduce((start, { source, width }, index) => {
    if (source !== undefined && source !== laid[index - 1]?.source)
      banner = `${banner} `.padEnd(start) + toOneLine(source);
    return start + width + GAP.length;
  }, 0);
  return [
    toOneLine(caption),
    ...(banner ? [banner] : []),
    ...lines.map((cells) => cells.join(GAP).trimEnd()),
  ].join('\n');
}

const escaped = (text: string): string =>
  toOneLine(text).replace(/[\\`*_<>|&~$#!]|^[-+]|](?=[([:])/g, '\\$&');

export function toMarkdown({ tables, notes }: Tables): string {
  return `${[...tables.map(markdownTable), ...notes.map(escaped)].join('\n\n')}\n`;
}

function markdownTable({ caption, columns, blocks }: Table): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  const headingOf = ({ source, heading }: Column): string =>
    escaped(source === undefined ? heading : `${source} ${heading}`);
  const cellsOf = (row: string[]): string[] =>
    row.map((cell, index) => (columns[index]?.holds === 'figure' ? cell : escaped(cell)));
  return [
    `### ${escaped(caption)}\n`,
    line(columns.map(headingOf)),
    line(columns.map(({ holds }) => (holds === 'figure' ? '--:' : ':--'))),
    ...blocks.flat().map(cellsOf).map(line),
  ].join('\n');
}
