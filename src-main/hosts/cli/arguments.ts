// Arguments that several commands share.
import { Command, InvalidArgumentError, Option } from '@commander-js/extra-typings';
import { HomographIndex } from '../../hebrew/homograph-index.ts';

export const jsonOption = new Option('--json', 'print data alone, as JSON');

export function corpusCommand(name: string, summary: string): Command<[string], { json?: true }> {
  return new Command(name).description(summary).argument('<corpus>', 'a .magiah file').addOption(jsonOption);
}

/** Refuses a second --homograph, which other commands accept and which would silently replace the first. */
export function oneHomograph(text: string, earlier: string | undefined): string {
  if (earlier !== undefined) throw new InvalidArgumentError('This command takes one homograph at a time.');
  return text;
}

/** A word as the corpus spells its homograph. An operation does the same with the homograph that it is given. */
export function resolveForm(word: string, homographs: readonly { form: string }[]): string {
  return new HomographIndex(homographs.map(({ form }) => form)).resolve(word);
}

export const homographOption = new Option('--homograph <word>', 'only this homograph').argParser(
  oneHomograph,
);

export const overwriteOption = new Option(
  '--overwrite',
  'replace the file even if it is not an unchanged export of this corpus',
);

export function positiveInteger(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1.');
  return Number(text);
}

export const wholeNumber = (text: string): number => (text === '0' ? 0 : positiveInteger(text));

/** Collects the values of an option that may be given several times. */
export const collectValues = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function share(text: string): number {
  const value = text.endsWith('%') ? Number(text.slice(0, -1)) / 100 : Number(text);
  if (!/^[\d.]+%?$/.test(text) || !(value <= 1))
    throw new InvalidArgumentError('It must be a share, such as 0.2 or 20%.');
  return value;
}
