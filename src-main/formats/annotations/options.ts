// Overrides as the command line's options, which is how a refusal names them.
import type { ImportOverrides } from './interpretation.ts';

/** Double quotes serve every shell, unless the text holds something that a Unix shell would expand in them. */
const quote = (text: string): string =>
  /["$`\\!]/.test(text) ? `'${text.replaceAll("'", String.raw`'\''`)}'` : `"${text}"`;

/** `SCOPE::` limits an option to one file or one homograph. */
const formatOption = (option: string, scope: string | undefined, subject: string, value: string): string =>
  `--${option} ${quote(`${scope === undefined ? '' : `${scope}::`}${subject}=${value}`)}`;

export function formatOptions({ columns = [], labels = [], taggers = [], keep }: ImportOverrides): string {
  return [
    ...columns.map(({ file, column, use }) => formatOption('column', file, column, use)),
    ...labels.map(({ homograph, label, meaning }) => formatOption('label', homograph, label, meaning)),
    ...taggers.map(({ file, name, tagger }) => formatOption('tagger', file, name, tagger)),
    ...(keep ? [`--keep ${keep}`] : []),
  ].join(' ');
}
