import { nameAnswer, type KnownAnalysis, type Source, type SourceKind } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { identifyOccurrence } from '../corpus/stores/occurrences.ts';
import { nameTakenError } from '../corpus/stores/source-names.ts';
import { UserError } from '../util/errors.ts';
import type { AnnotatedSentences } from '../formats/annotations/annotated-sentence.ts';
import { readJsonl } from '../formats/jsonl/read.ts';
import { formatMeaning } from '../formats/annotations/label-meanings.ts';
import { mapSpellings } from '../formats/annotations/label-spellings.ts';
import {
  listNewAnalyses,
  type LabelInterpretation,
  type Interpretation,
} from '../formats/annotations/interpretation.ts';
import { Spool } from '../util/spool.ts';
import { locateFolder } from '../gold/sync/locate.ts';
import { computeThreeWayMerge } from '../gold/sync/three-way-merge.ts';
import { say } from '../i18n/say.ts';
import type { Parcel } from './parcels.ts';
import type { ImportPreview } from './views.ts';

/** A sentence, with the sources that answer for it and their answers. */
type Brought = [id: string, names: string[], answers: string[]];
const BROUGHT_BYTES = 400;

/** The corpus as it would be after the parcels so far. */
export class Forecast {
  /** A parcel holds another copy's work, which the counts leave out. */
  isMerge = false;
  readonly #corpus: Corpus;
  readonly #inventory: Map<string, readonly KnownAnalysis[]>;
  readonly #counts = { homographs: 0, analyses: 0, occurrences: 0, votes: 0, logEntries: 0, superseded: 0 };
  readonly #sources = new Map<string, SourceKind>();
  /** By homograph, what each parcel brought. */
  readonly #brought = new Spool<Brought>();

  constructor(corpus: Corpus) {
    this.#corpus = corpus;
    this.#inventory = new Map(corpus.inventory.load());
  }

  counts(): NonNullable<ImportPreview['counts']> {
    return { ...this.#counts, sources: [...this.#sources.keys()] };
  }

  close(): void {
    this.#brought.close();
  }

  add(parcel: Parcel, source: string | undefined, interpretation: Interpretation, step: () => void): void {
    if (parcel.format === 'gold') this.#addGoldFolder(parcel.path, source, interpretation, step);
    else if (parcel.format === 'jsonl') this.#addExport(parcel.path, step);
    else if ('read' in parcel) {
      const ballots = parcel.read({ inventory: this.#inventory, interpretation, step });
      this.#addLabels(interpretation.labels);
      this.#addBallots(ballots);
    }
  }

  #addGoldFolder(
    path: string,
    source: string | undefined,
    interpretation: Interpretation,
    step: () => void,
  ): void {
    const site = locateFolder(this.#corpus, path, 'import', { source });
    this.#sources.set(site.folder.source, 'gold');
    for (const homograph of site.files.keys()) {
      step();
      const {
        files,
        analyses,
        newLines: arrivals,
        outsideEdits,
      } = computeThreeWayMerge(this.#corpus, site, homograph);
      const listed = this.#inventory.get(homograph) ?? [];
      for (const [digit, { pointed, lines }] of files) {
        const meaning = nameAnswer(digit, analyses);
        const count = lines.filter(({ sentence }) => sentence).length;
        const isNew = !listed.some((analysis) => analysis.pointed === meaning);
        interpretation.labels.push({
          homograph,
          label: pointed,
          count,
          meaning,
          isNew,
          problem: null,
          analyses: [],
        });
      }
      const brought = this.#broughtTo(homograph);
      for (const { arrival } of arrivals) {
        if (!brought.has(arrival.id)) this.#counts.occurrences++;
        this.#brought.add(homograph, [arrival.id, [], []], BROUGHT_BYTES);
      }
      this.#counts.votes += arrivals.length + outsideEdits.length;
      this.#counts.superseded += outsideEdits.filter(({ from }) => from.length > 0).length;
    }
    this.#addLabels(interpretation.labels);
    interpretation.warnings.push(
      ...site.ignored.map((file) => say`${file} was left out: its name is not a pointed form.`),
    );
  }

  /** Only its analyses, which later files may name. What else it adds takes a merge to tell. */
  #addExport(path: string, step: () => void): void {
    this.isMerge = true;
    for (const [homograph, lines] of readJsonl(path, step).homographs)
      for (const { pointed, gloss } of lines.flatMap(({ inventory }) => inventory?.analyses ?? []))
        this.#addAnalysis(homograph, pointed, gloss);
  }

  #addLabels(labels: readonly LabelInterpretation[]): void {
    for (const { homograph, pointed, gloss } of listNewAnalyses(labels))
      this.#addAnalysis(homograph, pointed, gloss);
  }

  #analysesOf(homograph: string): readonly KnownAnalysis[] {
    if (!this.#inventory.has(homograph)) {
      this.#inventory.set(homograph, []);
      this.#counts.homographs++;
    }
    return this.#inventory.get(homograph) ?? [];
  }

  #addAnalysis(homograph: string, pointed: string, gloss: string | null): void {
    const known = this.#analysesOf(homograph);
    if (mapSpellings(known).has(pointed)) return;
    const digit =
      Math.max(0, ...[...known, ...this.#corpus.inventory.listRecords(homograph)].map(({ digit }) => digit)) +
      1;
    this.#inventory.set(homograph, [...known, { digit, pointed, gloss }]);
    this.#counts.analyses++;
  }

  #broughtTo(homograph: string): Map<string, Brought[]> {
    return Map.groupBy(this.#brought.get(homograph), ([id]) => id);
  }

  #addBallots(ballots: AnnotatedSentences): void {
    for (const [homograph, group] of ballots) {
      this.#analysesOf(homograph);
      const analyses = this.#corpus.inventory.listRecords(homograph);
      const keys = this.#corpus.occurrences.loadKeysById(homograph);
      const withdrawn = new Set(this.#corpus.occurrences.listWithdrawnKeys(homograph));
      const standing = this.#corpus.votes.load({ homograph });
      const brought = this.#broughtTo(homograph);
      for (const { sentence, votes, decisions } of group) {
        if (decisions?.length) this.isMerge = true;
        const { id } = identifyOccurrence(homograph, sentence);
        const key = keys.get(id);
        const before = brought.get(id) ?? [];
        if ((key === undefined || withdrawn.has(key)) && before.length === 0) this.#counts.occurrences++;
        for (const { source, answer } of votes) {
          this.#addSource(source);
          const [twin] = before.flatMap(([, names, answers]) => answers[names.indexOf(source.name)] ?? []);
          if (twin && twin !== formatMeaning(answer)) throw votesTwice(source.name);
          const earlier = standing.get(key ?? -1)?.findLast((vote) => vote.source.name === source.name);
          if (twin || (earlier && nameAnswer(earlier.answer, analyses) === formatMeaning(answer))) continue;
          this.#counts.votes++;
          if (earlier) this.#counts.superseded++;
        }
        const own: Brought = [
          id,
          votes.map(({ source }) => source.name),
          votes.map(({ answer }) => formatMeaning(answer)),
        ];
        brought.set(id, [...before, own]);
        this.#brought.add(homograph, own, BROUGHT_BYTES);
      }
    }
  }

  #addSource(source: Source): void {
    const kind = this.#sources.get(source.name);
    if (kind === undefined) this.#corpus.votes.names.refuseIfTaken(source);
    else if (kind !== source.kind) throw nameTakenError(source, { kind });
    this.#sources.set(source.name, source.kind);
  }
}

function votesTwice(name: string): UserError {
  return new UserError(
    say`Two of these files vote differently under the name "${name}". Import them one at a time, each with its source's name.`,
  );
}
