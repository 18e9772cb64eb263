// The tables as a whole document for XeLaTeX.
import { toOneLine, type Table, type Tables } from './tables.ts';

const tex = String.raw;

/** Page widths in centimetres: the minimum, the Hebrew columns with the margins, and each source's columns. */
const PAGE = { least: 21, fixed: 11, perSource: 7.5 };

const buildPreamble = (
  width: number,
): string => tex`% Compile with xelatex, twice. To use a table in a paper, copy it with the lines that define \heb.
\documentclass{article}
\usepackage[paperwidth=${width}cm,paperheight=29.7cm,margin=1.5cm]{geometry}
\usepackage{booktabs,longtable,fontspec}
\IfFontExistsTF{Noto Serif Hebrew}{\def\hebrewface{Noto Serif Hebrew}}
  {\IfFontExistsTF{Times New Roman}{\def\hebrewface{Times New Roman}}{\def\hebrewface{DejaVu Sans}}}
\newfontfamily\hebrewletters{\hebrewface}[Script=Hebrew]
\TeXXeTstate=1
\DeclareRobustCommand{\heb}[1]{\mbox{\beginR\hebrewletters #1\endR}}
\begin{document}
`;

const SYMBOL_COMMANDS: Record<string, string> = {
  '\\': tex`\textbackslash{}`,
  '^': tex`\textasciicircum{}`,
  '~': tex`\textasciitilde{}`,
  '<': tex`\textless{}`,
  '≤': tex`$\leq$`,
  '>': tex`\textgreater{}`,
  '|': tex`\textbar{}`,
};

function escapeText(text: string): string {
  return toOneLine(text)
    .replace(/[\\^~<>≤|#$%&_{}]/g, (mark) => SYMBOL_COMMANDS[mark] ?? `\\${mark}`)
    .replace(/(?<=[א-ת]\p{M}*)"(?=[א-ת])/gu, '״')
    .replace(/\p{Script=Hebrew}+(?: \p{Script=Hebrew}+)*/gu, tex`\heb{$&}`);
}

export function toLatex({ tables, notes }: Tables): string {
  const sources = new Set(tables[0]?.columns.flatMap(({ source }) => source ?? [])).size;
  const width = Math.max(PAGE.least, PAGE.fixed + PAGE.perSource * sources);
  return `${[buildPreamble(width), ...tables.map(toLatexTable), ...notes.map(escapeText), tex`\end{document}`].join('\n\n')}\n`;
}

function toLatexTable({ caption, columns, blocks }: Table): string {
  // After a row's end, a bracket or a star would be read as its argument.
  const line = (cells: readonly string[]): string => `${cells.join(' & ').replace(/^[[*]/, '{$&}')} \\\\`;
  const escapeCells = (row: string[]): string[] =>
    row.map((cell, index) =>
      columns[index]?.kind === 'figure' ? escapeText(cell).replace(/-(?=\d)/g, '$$-$$') : escapeText(cell),
    );
  const spans = [...Map.groupBy(columns, ({ source }) => source)];
  const sourceHeadings = spans.map(
    ([source = '', { length }]) => tex`\multicolumn{${length}}{c}{${escapeText(source)}}`,
  );
  const head = [
    tex`\toprule`,
    ...(spans.length > 1 ? [line(sourceHeadings)] : []),
    line(columns.map(({ heading }) => escapeText(heading))),
    tex`\midrule`,
  ];
  return [
    tex`\begin{longtable}{${columns.map(({ kind }) => (kind === 'figure' ? 'r' : 'l')).join('')}}`,
    tex`\caption[]{${escapeText(caption)}} \\`,
    ...head,
    tex`\endfirsthead`,
    ...head,
    tex`\endhead`,
    blocks.map((rows) => rows.map(escapeCells).map(line).join('\n')).join('\n\\addlinespace\n'),
    tex`\bottomrule`,
    tex`\end{longtable}`,
  ].join('\n');
}
