// The data card. Every statement in it is read from the corpus, or is the user's own.
import { sum } from 'd3-array';
import { nameAnswer } from '../concepts/index.ts';
import type { TextMatch } from '../concepts/mining.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { computeAgreement } from '../evaluation/agreement/agreement.ts';
import { listAudits } from '../evaluation/audit/audit.ts';
import { computeNaturalRatio } from '../mining/natural-ratio/natural-ratio.ts';
import { findSelectionBias } from '../mining/selection-bias.ts';
import { isDecided } from '../state/occurrence-state.ts';
import { loadTaggingState } from '../tagging/tagging-state.ts';
import { countValues } from '../util/count-values.ts';
import { CARD_FILE, FIELDS, buildDataFiles, buildFrontMatter } from './dataset-files.ts';
import type { DatasetRelease, Example } from './release.ts';
import { OMISSIONS, SPLITS, type Omission } from './views.ts';

const DOCUMENTS_NAMED = 20;
const METHODS: Record<TextMatch['method'], string> = {
  sample: 'Drawn in a uniform sample',
  diacritizer: "Mined by a diacritizer's choice",
  telltale: "Mined by a telltale spelling, and rewritten to the homograph's",
  classifier: "Mined by the word's classifier",
};

const formatNumber = (count: number): string => count.toLocaleString('en');
const formatPercent = (share: number): string =>
  share.toLocaleString('en', { style: 'percent', maximumFractionDigits: 2 });
const formatInterval = ({ low, high }: Record<'low' | 'high', number>): string =>
  `${formatPercent(low)} to ${formatPercent(high)}`;
/** Escapes what a user wrote, so that it is not read as Markdown. */
const escapeText = (words: string): string => words.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|&~$]/g, '\\$&');

function formatTable(header: string[], rows: (string | number)[][]): string[] {
  const line = (cells: (string | number)[]): string =>
    `| ${cells.map((cell) => (typeof cell === 'number' ? formatNumber(cell) : cell)).join(' | ')} |`;
  return rows.length === 0 ? [] : [[header, header.map(() => '---'), ...rows].map(line).join('\n')];
}

/** A table of names that users wrote, each with its count. */
function formatCounts(header: string[], counts: [string, number][]): string[] {
  const rows = counts.map(([name, count]) => [escapeText(name), count]);
  return formatTable(header, rows);
}

/** How many of the examples have each value: the commonest first, and ties by name. */
const countExamples = (examples: readonly Example[], valuesOf: (example: Example) => string[]) =>
  countValues(examples.flatMap((example) => [...new Set(valuesOf(example))]).sort());

function describeCounts({ selections, analyses, heldBack }: DatasetRelease): string[] {
  const glosses = selections.flatMap(({ analyses }) => analyses.map(({ gloss }) => gloss));
  const totals = SPLITS.map((split) => sum(analyses.map((row) => row[split])));
  const rows = analyses.map(({ homograph, pointed, train, dev, test }, index) => [
    homograph,
    pointed,
    escapeText(glosses[index] ?? ''),
    ...[train, dev, test, train + dev + test],
  ]);
  const omitted = Object.entries(OMISSIONS).flatMap(([reason, words]) => {
    const count = heldBack[reason as Omission];
    return count ? [[words, count]] : [];
  });
  return [
    '## Counts',
    ...formatTable(
      ['Homograph', 'Analysis', 'Gloss', 'Train', 'Development', 'Test', 'All'],
      [...rows, ['All', '', '', ...totals, sum(totals)]],
    ),
    ...formatTable(['Left out', 'Sentences'], omitted),
  ];
}

function describeRatios(corpus: Corpus, { selections }: DatasetRelease): string[] {
  const rows = selections.flatMap(({ homograph, analyses }) => {
    const ratio = computeNaturalRatio(corpus, homograph);
    const total = sum(analyses, ({ kept }) => kept.length);
    return analyses.map(({ digit, pointed, kept }) => {
      const natural = ratio?.shares.find((share) => share.digit === digit);
      const here = [homograph, pointed, formatPercent(kept.length / total)];
      if (!ratio || !natural) return [...here, 'not known', ''];
      const basis =
        ratio.basis === 'stated'
          ? 'stated, not measured'
          : `95% interval ${formatInterval(natural)}, from ${formatNumber(ratio.labelled)} labels of a uniform sample`;
      return [...here, formatPercent(natural.share), basis];
    });
  });
  const caps = selections.flatMap(({ homograph, analyses }) =>
    analyses.flatMap(({ pointed, traits: { caps } }) =>
      caps.map(({ side, word, share }) => [homograph, pointed, escapeText(word), side, formatPercent(share)]),
    ),
  );
  return [
    '## Ratios',
    'Weight results by the natural shares to estimate how a model does on running text. Mined sentences and caps have no part in a measured share.',
    ...formatTable(['Homograph', 'Analysis', 'In this set', 'In natural text', 'Basis'], rows),
    ...(caps.length > 0
      ? ["These neighbouring words were capped, as a share of their analysis's sentences:"]
      : []),
    ...formatTable(['Homograph', 'Analysis', 'Word', 'Side', 'At most'], caps),
  ];
}

function describeSources(corpus: Corpus, { selections, examples }: DatasetRelease): string[] {
  const methods = countExamples(examples, ({ textMatches }) =>
    textMatches.length > 0
      ? textMatches.map(({ method }) => METHODS[method])
      : ['Imported, with no record of its text'],
  );
  const genres = countExamples(examples, (each) => each.textMatches.flatMap(({ genre }) => genre ?? []));
  const documents = countExamples(examples, ({ textMatches }) => textMatches.map(({ document }) => document));
  const biases = selections.flatMap(({ homograph, analyses }) =>
    findSelectionBias(corpus, homograph).map(
      ({ digit, model, chosen, examples }) =>
        `**The ${model} chose ${formatNumber(chosen)} of the ${formatNumber(examples)} labelled examples of ${nameAnswer(digit, analyses)}, so it will score too well on them.**`,
    ),
  );
  return [
    '## Sources',
    ...formatTable(['How it was found (one sentence may count in several rows)', 'Sentences'], methods),
    ...biases,
    ...formatCounts(['Genre', 'Sentences'], genres),
    ...formatCounts(['Document', 'Sentences'], documents.slice(0, DOCUMENTS_NAMED)),
    ...(documents.length > DOCUMENTS_NAMED
      ? [`There are ${formatNumber(documents.length)} documents in all.`]
      : []),
  ];
}

function describeLabels(corpus: Corpus, { selections, examples }: DatasetRelease): string[] {
  const batches = selections.flatMap(({ homograph }) => loadTaggingState(corpus, homograph).toView().batches);
  const votes = new Map(countExamples(examples, ({ votes }) => votes.map(({ source }) => source.name)));
  const voters = corpus.votes.listSources().flatMap(({ name, kind }) => {
    const known = batches.filter(({ tagger }) => tagger === name).map((batch) => batch.known);
    const asked = sum(known, ({ answered }) => answered);
    const score = asked === 0 ? '' : `${sum(known, ({ right }) => right)} of ${asked}`;
    return votes.has(name) ? [[escapeText(name), kind, votes.get(name) ?? 0, score]] : [];
  });
  const agreements = selections.flatMap(({ homograph }) => {
    const { krippendorffAlpha, sentences } = computeAgreement(corpus, homograph);
    const alpha = krippendorffAlpha?.toFixed(3) ?? 'undefined';
    return sentences.used === 0 ? [] : [[homograph, alpha, sentences.used]];
  });
  return [
    '## Labels',
    "A label is an expert's decision, else a gold folder's, else that of the taggers, where two sources agree and none disputes it. The second source may be a model. Sources and experts are named as the corpus names them: it does not record whether a name is a person's or a model's.",
    ...formatTable(['Source', 'Kind', 'Votes on these sentences', 'Hidden known answers right'], voters),
    '### Agreement',
    agreements.length > 0
      ? 'Among the taggers, on every sentence that two or more of them answered, published or not.'
      : 'No sentence was answered by two taggers, so their agreement is not known.',
    ...formatTable(['Homograph', "Krippendorff's alpha", 'Sentences'], agreements),
  ];
}

function describeReview(corpus: Corpus, { selections, examples }: DatasetRelease): string[] {
  const read = examples.filter(isDecided);
  const corrected = read.filter(({ digit, assessment }) => (assessment.consensus ?? digit) !== digit);
  const experts = countExamples(read, ({ review }) => review.decisions.map(({ who }) => who));
  const audits = listAudits(corpus)
    .filter(({ homograph }) => homograph === null || selections.some((each) => each.homograph === homograph))
    .map(({ homograph, at, who, size, population, result }) => [
      homograph ?? 'The whole corpus',
      at.slice(0, 10),
      escapeText(who),
      `${formatNumber(size)} of ${formatNumber(population)}`,
      ...(result ? [result.errors, formatInterval(result.rate)] : ['not finished', '']),
    ]);
  return [
    '### What an expert read',
    `An expert decided ${formatNumber(read.length)} of the ${formatNumber(examples.length)} sentences (${formatPercent(read.length / examples.length)}), and corrected ${formatNumber(corrected.length)} of them. A decision may have been made for many sentences at once.`,
    ...formatCounts(['Expert', 'Decisions'], experts),
    '### Audit',
    audits.length > 0
      ? 'Each audit is a blind reading of a random sample of the labelled sentences, published or not, as they stood on its date.'
      : 'No blind audit was made, so the rate of wrong labels is not known.',
    ...formatTable(['Of', 'Date', 'By', 'Read', 'Errors found', 'Error rate (exact 95% interval)'], audits),
  ];
}

function describeFiles({ settings: { seed, dev, test } }: DatasetRelease): string[] {
  const fields = Object.entries(FIELDS).map(([name, { meaning }]) => [`\`${name}\``, meaning]);
  return [
    '## Files',
    '`gold/HOMOGRAPH/POINTED-FORM.txt` has one sentence a line, with the target between two `‡`. `data/` has the same sentences as JSONL, one file a split:',
    "```python\nfrom datasets import load_dataset\n\ndata = load_dataset('path/to/this/folder')\n```",
    ...formatTable(['Field', 'Meaning'], fields),
    `The splits were drawn with the seed "${escapeText(seed)}": about ${formatPercent(dev)} of each analysis for development (\`validation\`) and ${formatPercent(test)} for test. Near duplicates, also under different homographs, are in one split.`,
  ];
}

function buildDataCard(corpus: Corpus, release: DatasetRelease): string {
  const { settings, selections, examples } = release;
  const forms = selections.map(({ homograph }) => homograph);
  const words = forms.length > 5 ? `${forms.length} homographs` : forms.join(', ');
  const blocks = [
    buildFrontMatter(release),
    `# Hebrew homograph challenge set: ${words}`,
    settings.description,
    `${formatNumber(examples.length)} Hebrew sentences, each with one homograph labelled by its reading. Made with Magiah.`,
    ...describeCounts(release),
    ...describeRatios(corpus, release),
    ...describeSources(corpus, release),
    ...describeLabels(corpus, release),
    ...describeReview(corpus, release),
    ...describeFiles(release),
    '## Licence',
    escapeText(settings.licence) || 'None was stated.',
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

/** The contents of all the release's files, by their relative paths. */
export function buildReleaseFiles(corpus: Corpus, release: DatasetRelease): Map<string, string> {
  return buildDataFiles(release).set(CARD_FILE, buildDataCard(corpus, release));
}
