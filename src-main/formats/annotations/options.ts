// Overrides as the command line's options, which is how a refusal names them.
import type { ImportOverrides } from './interpretation.ts';

/** Double quotes serve every shell, unless the text holds something that a Unix shell would expand in them. */
function quote(text: string): string {
  if (/^\w+$/.test(text)) return text;
  return /["$`!]|\\\\/.test(text) ? `'${text.replaceAll("'", String.raw`'\''`)}'` : `"${text}"`;
}

/** `SCOPE::` limits an option to one homograph or one file, which needs no saying of an import's `onlyFile`. */
export function formatOptions(overrides: ImportOverrides, onlyFile?: string): string {
  const { columns = [], labels = [], taggers = [], keep = [] } = overrides;
  const format = (option: string, scope: string | undefined, setting: string): string =>
    `--${option} ${quote(scope === undefined || scope === onlyFile ? setting : `${scope}::${setting}`)}`;
  return [
    ...columns.map(({ file, column, use }) => format('column', file, `${column}=${use}`)),
    ...labels.map(({ homograph, label, meaning }) => format('label', homograph, `${label}=${meaning}`)),
    ...taggers.map(({ file, name, tagger }) => format('tagger', file, `${name}=${tagger}`)),
    ...keep.map(({ file, answers }) => format('keep', file, answers)),
  ].join(' ');
}
