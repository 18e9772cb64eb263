// The tables as a whole document for XeLaTeX.
import { toOneLine, type Table, type Tables } from './tables.ts';

const tex = String.raw;

/** In centimetres: what the words and the margins take, and what each source adds. */
const PAGE = { least: 21, fixed: 11, perSource: 7.5 };

const preamble = (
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

const NAMED: Record<string, string> = {
  '\\': tex`\textbackslash{}`,
  '^': tex`\textasciicircum{}`,
  '~': tex`\textasciitilde{}`,
  '<': tex`\textless{}`,
  '≤': tex`$\leq$`,
  '>': tex`\textgreater{}`,
  '|': tex`\textbar{}`,
};

function escaped(text: string): string {
  return toOneLine(text)
    .replace(/[\\^~<>≤|#$%&_{}]/g, (mark) => NAMED[mark] ?? `\\${mark}`)
    .replace(/(?<=[א-ת]\p{M}*)"(?=[א-ת])/gu, '״')
    .replace(/\p{Script=Hebrew}+(?: \p{Script=Hebrew}+)*/gu, tex`\heb{$&}`);
}

export function toLatex({ tables, notes }: Tables): string {
  const sources = new Set(tables[0]?.columns.flatMap(({ source }) => source ?? [])).size;
  const width = Math.max(PAGE.least, PAGE.fixed + PAGE.perSource * sources);
  return `${[preamble(width), ...tables.map(latexTable), ...notes.map(escaped), tex`\end{document}`].join('\n\n')}\n`;
}

function latexTable({ caption, columns, blocks }: Table): string {
  // After a row's end, a bracket or a star would be read as its argument.
  const line = (cells: readonly string[]): string => `${cells.join(' & ').replace(/^[[*]/, '{$&}')} \\\\`;
  const cellsOf = (row: string[]): string[] =>
    row.map((cell, index) =>
      columns[index]?.holds === 'figure' ? escaped(cell).replace(/-(?=\d)/g, '$$-$$') : escaped(cell),
    );
  const spans = [...Map.groupBy(columns, ({ source }) => source)];
  const banner = spans.map(
    ([source = '', { length }]) => tex`\multicolumn{${length}}{c}{${escaped(source)}}`,
  );
  const head = [
    tex`\toprule`,
    ...(spans.length > 1 ? [line(banner)] : []),
    line(columns.map(({ heading }) => escaped(heading))),
    tex`\midrule`,
  ];
  return [
    tex`\begin{longtable}{${columns.map(({ holds }) => (holds === 'figure' ? 'r' : 'l')).join('')}}`,
    tex`\caption[]{${escaped(caption)}} \\`,
    ...head,
    tex`\endfirsthead`,
    ...head,
    tex`\endhead`,
    blocks.map((rows) => rows.map(cellsOf).map(line).join('\n')).join('\n\\addlinespace\n'),
    tex`\bottomrule`,
    tex`\end{longtable}`,
  ].join('\n');
}
