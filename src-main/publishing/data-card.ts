// The data card. Every statement in it is read from the corpus, or is the user's own.
import { sum } from 'd3-array';
import { nameAnswer } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { TextMatch } from '../concepts/mining.ts';
import { findSelectionBias } from '../mining/selection-bias.ts';
import { computeNaturalRatio } from '../mining/natural-ratio/natural-ratio.ts';
import { listAudits } from '../evaluation/audit/audit.ts';
import { computeAgreement } from '../evaluation/agreement/agreement.ts';
import { FIELDS, buildFrontMatter } from './dataset-files.ts';
import { loadTaggingState } from '../tagging/tagging-state.ts';
import { isReviewed, type DatasetRelease, type Example } from './release.ts';
import { OMISSIONS, SPLITS, type Omission } from './views.ts';

const DOCUMENTS_NAMED = 20;
const METHODS: Record<TextMatch['method'], string> = {
  sample: 'Drawn in a uniform sample',
  diacritizer: "Mined by a diacritizer's choice",
  telltale: "Mined by a telltale spelling, and rewritten to the homograph's",
  classifier: "Mined by the word's classifier",
};

const number = (count: number): string => count.toLocaleString('en');
const percent = (share: number): string =>
  share.toLocaleString('en', { style: 'percent', maximumFractionDigits: 2 });
const range = ({ low, high }: Record<'low' | 'high', number>): string =>
  `${percent(low)} to ${percent(high)}`;
/** Users' text stays text. */
const text = (words: string): string => words.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|&~$]/g, '\\$&');

function table(header: string[], rows: (string | number)[][]): string[] {
  const line = (cells: (string | number)[]): string =>
    `| ${cells.map((cell) => (typeof cell === 'number' ? number(cell) : cell)).join(' | ')} |`;
  return rows.length === 0 ? [] : [[header, header.map(() => '---'), ...rows].map(line).join('\n')];
}

/** How many of the examples have each value, the commonest first. */
function census(examples: readonly Example[], valuesOf: (example: Example) => string[]): [string, number][] {
  const values = examples.flatMap((example) => [...new Set(valuesOf(example))]);
  return Array.from(Map.groupBy(values, String), ([value, { length }]): [string, number] => [
    value,
    length,
  ]).sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1));
}

function counts({ selections, analyses, heldBack }: DatasetRelease): string[] {
  const glosses = selections.flatMap(({ analyses }) => analyses.map(({ gloss }) => gloss));
  const totals = SPLITS.map((split) => sum(analyses.map((row) => row[split])));
  const rows = analyses.map(({ homograph, pointed, train, dev, test }, index) => [
    homograph,
    pointed,
    text(glosses[index] ?? ''),
    ...[train, dev, test, train + dev + test],
  ]);
  const omitted = Object.entries(OMISSIONS).flatMap(([reason, words]) => {
    const count = heldBack[reason as Omission];
    return count ? [[words, count]] : [];
  });
  return [
    '## Counts',
    ...table(
      ['Homograph', 'Analysis', 'Gloss', 'Train', 'Development', 'Test', 'All'],
      [...rows, ['All', '', '', ...totals, sum(totals)]],
    ),
    ...table(['Left out', 'Sentences'], omitted),
  ];
}

function ratios(corpus: Corpus, { selections }: DatasetRelease): string[] {
  const rows = selections.flatMap(({ homograph, analyses }) => {
    const ratio = computeNaturalRatio(corpus, homograph);
    const total = sum(analyses.map(({ kept }) => kept.length));
    return analyses.map(({ digit, pointed, kept }) => {
      const natural = ratio?.shares.find((share) => share.digit === digit);
      const here = [homograph, pointed, percent(kept.length / total)];
      if (!ratio || !natural) return [...here, 'not known', ''];
      const basis =
        ratio.basis === 'stated'
          ? 'stated, not measured'
          : `95% interval ${range(natural)}, from ${number(ratio.labelled)} labels of a uniform sample`;
      return [...here, percent(natural.share), basis];
    });
  });
  const caps = selections.flatMap(({ homograph, analyses }) =>
    analyses.flatMap(({ pointed, traits }) =>
      traits.caps.map(({ side, word, share }) => [homograph, pointed, text(word), side, percent(share)]),
    ),
  );
  return [
    '## Ratios',
    'Weight results by the natural shares to estimate how a model does on running text. Mined sentences and caps have no part in a measured share.',
    ...table(['Homograph', 'Analysis', 'In this set', 'In natural text', 'Basis'], rows),
    ...(caps.length > 0
      ? ["These neighbouring words were capped, as a share of their analysis's sentences:"]
      : []),
    ...table(['Homograph', 'Analysis', 'Word', 'Side', 'At most'], caps),
  ];
}

function sources(corpus: Corpus, { selections, examples }: DatasetRelease): string[] {
  const methods = census(examples, ({ textMatches }) =>
    textMatches.length > 0
      ? textMatches.map(({ method }) => METHODS[method])
      : ['Imported, with no record of its text'],
  );
  const named = (rows: [string, number][]) => rows.map(([name, count]) => [text(name), count]);
  const documents = census(examples, ({ textMatches }) => textMatches.map(({ document }) => document));
  const biases = selections.flatMap(({ homograph, analyses }) =>
    findSelectionBias(corpus, homograph).map(
      ({ digit, model, chosen, examples }) =>
        `**The ${model} chose ${number(chosen)} of the ${number(examples)} labelled examples of ${nameAnswer(digit, analyses)}, so it will score too well on them.**`,
    ),
  );
  return [
    '## Sources',
    ...table(['How it was found (one sentence may count in several rows)', 'Sentences'], methods),
    ...biases,
    ...table(
      ['Genre', 'Sentences'],
      named(census(examples, ({ textMatches }) => textMatches.flatMap(({ genre }) => genre ?? []))),
    ),
    ...table(['Document', 'Sentences'], named(documents.slice(0, DOCUMENTS_NAMED))),
    ...(documents.length > DOCUMENTS_NAMED
      ? [`There are ${number(documents.length)} documents in all.`]
      : []),
  ];
}

function labels(corpus: Corpus, { selections, examples }: DatasetRelease): string[] {
  const batches = selections.flatMap(({ homograph }) => loadTaggingState(corpus, homograph).toView().batches);
  const votes = new Map(census(examples, ({ votes }) => votes.map(({ source }) => source.name)));
  const voters = corpus.votes.listSources().flatMap(({ name, kind }) => {
    const known = batches.filter(({ tagger }) => tagger === name).map((batch) => batch.known);
    const asked = sum(known.map(({ answered }) => answered));
    const score = asked === 0 ? '' : `${sum(known.map(({ right }) => right))} of ${asked}`;
    return votes.has(name) ? [[text(name), kind, votes.get(name) ?? 0, score]] : [];
  });
  const agreements = selections.flatMap(({ homograph }) => {
    const { krippendorffAlpha, sentences } = computeAgreement(corpus, homograph);
    return sentences.used === 0
      ? []
      : [[homograph, krippendorffAlpha?.toFixed(3) ?? 'undefined', sentences.used]];
  });
  return [
    '## Labels',
    "A label is an expert's decision, else a gold folder's, else that of the taggers, where two sources agree and none disputes it. The second source may be a model. Sources and experts are named as the corpus names them: it does not record whether a name is a person's or a model's.",
    ...table(['Source', 'Kind', 'Votes on these sentences', 'Hidden known answers right'], voters),
    '### Agreement',
    agreements.length > 0
      ? 'Among the taggers, on every sentence that two or more of them answered, published or not.'
      : 'No sentence was answered by two taggers, so their agreement is not known.',
    ...table(['Homograph', "Krippendorff's alpha", 'Sentences'], agreements),
  ];
}

function review(corpus: Corpus, { selections, examples }: DatasetRelease): string[] {
  const read = examples.filter(isReviewed);
  const corrected = read.filter(
    ({ digit, assessment: { consensus } }) => consensus !== null && consensus !== digit,
  );
  const experts = census(read, ({ review: standing }) => standing.decisions.map(({ who }) => who));
  const audits = listAudits(corpus)
    .filter(({ homograph }) => homograph === null || selections.some((each) => each.homograph === homograph))
    .map(({ homograph, at, who, size, population, result }) => [
      homograph ?? 'The whole corpus',
      at.slice(0, 10),
      text(who),
      `${number(size)} of ${number(population)}`,
      ...(result ? [result.errors, range(result.rate)] : ['not finished', '']),
    ]);
  return [
    '### What an expert read',
    `An expert decided ${number(read.length)} of the ${number(examples.length)} sentences (${percent(read.length / examples.length)}), and corrected ${number(corrected.length)} of them. A decision may have been made for many sentences at once.`,
    ...table(
      ['Expert', 'Decisions'],
      experts.map(([who, count]) => [text(who), count]),
    ),
    '### Audit',
    audits.length > 0
      ? 'Each audit is a blind reading of a random sample of the labelled sentences, published or not, as they stood on its date.'
      : 'No blind audit was made, so the rate of wrong labels is not known.',
    ...table(['Of', 'Date', 'By', 'Read', 'Errors found', 'Error rate (exact 95% interval)'], audits),
  ];
}

function files({ settings: { seed, dev, test } }: DatasetRelease): string[] {
  return [
    '## Files',
    '`gold/HOMOGRAPH/POINTED-FORM.txt` has one sentence a line, with the target between two `‡`. `data/` has the same sentences as JSONL, one file a split:',
    "```python\nfrom datasets import load_dataset\n\ndata = load_dataset('path/to/this/folder')\n```",
    ...table(
      ['Field', 'Meaning'],
      Object.entries(FIELDS).map(([name, { meaning }]) => [`\`${name}\``, meaning]),
    ),
    `The splits were drawn with the seed "${text(seed)}": about ${percent(dev)} of each analysis for development (\`validation\`) and ${percent(test)} for test. Near duplicates, also under different homographs, are in one split.`,
  ];
}

export function buildDataCard(corpus: Corpus, edition: DatasetRelease): string {
  const { settings, selections, examples } = edition;
  const words =
    selections.length > 5
      ? `${selections.length} homographs`
      : selections.map(({ homograph }) => homograph).join(', ');
  const blocks = [
    buildFrontMatter(edition),
    `# Hebrew homograph challenge set: ${words}`,
    settings.description,
    `${number(examples.length)} Hebrew sentences, each with one homograph labelled by its reading. Made with Magiah.`,
    ...counts(edition),
    ...ratios(corpus, edition),
    ...sources(corpus, edition),
    ...labels(corpus, edition),
    ...review(corpus, edition),
    ...files(edition),
    '## Licence',
    text(settings.licence) || 'None was stated.',
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
