// An occurrence is a sentence in a corpus of homographs, and a word in a corpus of documents.
import { plural, say } from '../i18n/say.ts';
import { hasDocuments } from './store.ts';

export function byUnit(ofSentences: string, ofWords: string): string {
  return hasDocuments() ? ofWords : ofSentences;
}

export function formatOccurrenceCount(count: number): string {
  return byUnit(
    plural(count, say`1 sentence`, say`${count} sentences`),
    plural(count, say`1 word`, say`${count} words`),
  );
}

export function describeDecided(count: number): string {
  return byUnit(
    plural(count, say`1 sentence decided.`, say`${count} sentences decided. One undo takes them back.`),
    plural(count, say`1 word decided.`, say`${count} words decided. One undo takes them back.`),
  );
}

export function describePassedOver(count: number): string {
  return byUnit(
    plural(count, say`You passed over one sentence.`, say`You passed over ${count} sentences.`),
    plural(count, say`You passed over one word.`, say`You passed over ${count} words.`),
  );
}
