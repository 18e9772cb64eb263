// How often a sync knows an edited gold line for its sentence, and how often it takes another sentence for an edit.
// In each homograph of the challenge sets, a tenth of the lines is deleted, a tenth is new, and a tenth is edited.
//
//   node bench/gold/edited-lines.ts
import { randomLcg } from 'd3-random';
import { identifyOccurrence } from '../../src-main/corpus/occurrence-ids.ts';
import { matchLines } from '../../src-main/gold/folder/match-lines.ts';
import { type Sentence } from '../../src-main/hebrew/sentence.ts';
import { report } from '../accuracy/measures.ts';
import { CHALLENGE_SETS, readChallengeSet } from '../data.ts';

const random = randomLcg(1);
const below = (count: number): number => Math.floor(random() * count);
const letter = (): string => 'אבגדהוזחטיכלמנסעפצקרשת'.charAt(below(22));

/** Edits the text on one side of the target, the longer side more often. */
function onOneSide(edit: (text: string) => string): (sentence: Sentence) => Sentence {
  return (sentence) => {
    const side =
      below(sentence.before.length + sentence.after.length) < sentence.before.length ? 'before' : 'after';
    return { ...sentence, [side]: edit(sentence[side]) };
  };
}

const typo = onOneSide((text) => {
  const at = below(text.length);
  const [first, second] = [text.charAt(at), text.charAt(at + 1)];
  const slips = [second, letter() + second, letter() + first + second, second + first];
  return text.slice(0, at) + (slips[below(slips.length)] ?? '') + text.slice(at + 2);
});

const EDITS: Record<string, (sentence: Sentence) => Sentence> = {
  'one typo': typo,
  'three typos': (sentence) => typo(typo(typo(sentence))),
  'a word replaced': onOneSide((text) => {
    const words = text.split(' ');
    return words.with(below(words.length), Array.from({ length: 5 }, letter).join('')).join(' ');
  }),
  'half of the end cut': (sentence) => ({
    ...sentence,
    after: sentence.after.slice(0, sentence.after.length / 2),
  }),
};

const results = new Map<string, Record<'lines' | 'certain' | 'uncertain' | 'wrong' | 'missed', number>>();
function count(row: string, outcome: 'certain' | 'uncertain' | 'wrong' | 'missed'): void {
  const counts = results.get(row) ?? { lines: 0, certain: 0, uncertain: 0, wrong: 0, missed: 0 };
  results.set(row, { ...counts, lines: counts.lines + 1, [outcome]: counts[outcome] + 1 });
}

let milliseconds = 0;
for (const set of CHALLENGE_SETS) {
  for (const { form: homograph, examples } of readChallengeSet(set)) {
    const byId = new Map(
      examples.map((example) => [identifyOccurrence(homograph, example.sentence).id, example]),
    );
    const olds = [];
    const lines = [];
    for (const [id, { sentence, context, label }] of byId) {
      const digits = [label];
      const old = { id, contexts: [context], digits, hasJustGone: true };
      const lot = random();
      if (lot < 0.1) olds.push(old);
      else if (lot < 0.2) lines.push({ id, row: 'another sentence', context, digits, follows: null });
      else if (lot < 0.3) {
        const [row, edit] = Object.entries(EDITS)[below(Object.keys(EDITS).length)] ?? ['', typo];
        const edited = identifyOccurrence(homograph, edit(sentence));
        if (byId.has(edited.id)) continue;
        olds.push(old);
        lines.push({ id, row, context: edited.context, digits, follows: null });
      }
    }

    const start = performance.now();
    const matches = new Map(matchLines(olds, lines).map((match) => [match.line, match]));
    milliseconds += performance.now() - start;
    for (const line of lines) {
      const match = matches.get(line);
      if (!match) count(line.row, 'missed');
      else if (match.old.id !== line.id && line.row in EDITS) count(line.row, 'wrong');
      else count(line.row, match.isCertain ? 'certain' : 'uncertain');
    }
  }
}
report('New lines, by how they were matched', Object.fromEntries(results));
console.log(`Matching took ${(milliseconds / 1000).toFixed(1)} s.`);
