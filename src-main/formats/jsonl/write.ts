import { formatMarked } from '../../hebrew/sentence.ts';
import type { JsonlOutput } from './schema.ts';

export function formatJsonlLine(output: JsonlOutput): string {
  const log = output.log.map(({ act, ...entry }) => ({
    ...entry,
    act: act.kind === 'text' ? { ...act, was: formatMarked(act.was), value: formatMarked(act.value) } : act,
  }));
  return toJsonLine({ ...output, sentence: formatMarked(output.sentence), log });
}

export function toJsonLine(record: object): string {
  const json = JSON.stringify(record);
  // Legal in JSON, but many readers take these for line ends.
  const escape = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${json.replace(/[\u0085\u2028\u2029]/g, escape)}\n`;
}
