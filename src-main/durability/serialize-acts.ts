// An act as the journal keeps it: with its sentence, and with analyses named by their first pointed form, so that it
// means the same in any copy or backup of the corpus.
import type { DocumentFormatName } from '../concepts/documents.ts';
import type { Analysis } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import type { Audit } from '../corpus/stores/audits.ts';
import type { ChangesetRecord, SourceAct } from '../corpus/stores/imports.ts';
import type { JournalKind, JournalRef } from '../corpus/stores/journal-index.ts';
import type { Occurrence } from '../corpus/stores/occurrences.ts';
import type { JsonlEntry, JsonlVote } from '../formats/jsonl/schema.ts';
import {
  loadPassageReplicasById,
  type PassageReplica,
  type WordReplica,
} from '../replication/documents/replica.ts';
import { toJsonlEntry, toJsonlVote } from '../replication/jsonl/to-records.ts';
import { serializeAudit, type AuditRecord } from '../replication/merge-audits.ts';
import { chunks } from '../util/chunks.ts';
import { memoize } from '../util/memoize.ts';

/** A document's word, with all that it takes to add the word to a corpus that lacks it. */
export interface WordRef extends Pick<WordReplica, 'id' | 'index' | 'neighbours'> {
  passage: Omit<PassageReplica, 'words'>;
}

export type OccurrenceRef = Pick<Occurrence, 'id' | 'sentence'> | WordRef;

/** What an act is about. `format` is that of the corpus's documents, if it has any. */
interface Subject {
  homograph: string;
  format?: DocumentFormatName | undefined;
}

export interface ActBodies {
  /** An edit of the inventory has no occurrence. */
  entry: Subject & { occurrence: OccurrenceRef | null; entry: JsonlEntry };
  ruling: SourceAct;
  tag: Subject & { occurrence: OccurrenceRef; vote: JsonlVote; intake: ChangesetRecord };
  audit: AuditRecord;
  answer: { audit: string; place: number; item: AuditRecord['items'][number] };
}

const ACTS_PER_READ = 2000;

export function* serializeActs(
  corpus: Corpus,
  acts: readonly JournalRef[],
): Generator<JournalRef & { body: unknown }> {
  for (const [kind, actsOfKind] of Map.groupBy(acts, (act) => act.kind)) {
    for (const chunk of chunks(actsOfKind, ACTS_PER_READ)) {
      const serialize = SERIALIZERS[kind](corpus, chunk);
      for (const act of chunk) {
        const body = serialize(act);
        if (body) yield { ...act, body };
      }
    }
  }
}

/** The homograph's analyses under their first pointed forms. */
function loadFirstForms(corpus: Corpus, homograph: string): Analysis[] {
  return corpus.inventory
    .listRecords(homograph)
    .map(({ digit, bornAs }) => ({ digit, pointed: bornAs, gloss: null }));
}

/** Loads what a chunk of acts of one kind needs, and returns the function that serializes one of them. */
type Serializer<Body> = (corpus: Corpus, acts: JournalRef[]) => (act: JournalRef) => Body | undefined;

const SERIALIZERS: { [Kind in JournalKind]: Serializer<ActBodies[Kind]> } = {
  entry(corpus, acts) {
    const loaded = corpus.log.loadAt(acts.map(({ row }) => Number(row)));
    const entries = new Map(loaded.map((entry) => [entry.id, entry]));
    const keys = loaded.flatMap(({ key }) => key ?? []);
    const occurrences = loadOccurrences(corpus, keys);
    const format = corpus.documents.findFormat() ?? undefined;
    const getFirstForms = memoize((homograph) => loadFirstForms(corpus, homograph));
    return ({ name }) => {
      const entry = entries.get(name);
      if (!entry) return undefined;
      const { homograph, key } = entry;
      const occurrence = occurrences.get(key ?? 0)?.occurrence ?? null;
      return { homograph, format, occurrence, entry: toJsonlEntry(entry, getFirstForms(homograph)) };
    };
  },

  ruling(corpus) {
    const sourceActs = corpus.imports.listSourceActs();
    return ({ name }) => sourceActs.find(({ stamp }) => stamp === name);
  },

  tag(corpus, acts) {
    const tagged = corpus.acts.findTagged(acts.map(({ row }) => Number(row)));
    const keys = [...tagged.values()];
    const [occurrences, votes] = [loadOccurrences(corpus, keys), corpus.votes.loadHistory({ keys })];
    return ({ name, row }) => {
      const key = tagged.get(Number(row)) ?? 0;
      const [stored, intake] = [occurrences.get(key), corpus.imports.find(name)];
      const vote = votes.get(key)?.find(({ stamp }) => stamp === name);
      if (!stored || !intake || !vote) return undefined;
      const { homograph, occurrence } = stored;
      const analyses = loadFirstForms(corpus, homograph);
      const format = corpus.documents.findFormat() ?? undefined;
      return { homograph, format, occurrence, vote: toJsonlVote(vote, analyses), intake };
    };
  },

  audit(corpus) {
    return ({ row }) => loadAuditRecord(corpus, row);
  },

  answer(corpus) {
    const loadItems = memoize((row) => loadAuditRecord(corpus, row).items);
    return ({ name, row, place }) => {
      const item = loadItems(String(row))[place];
      return item && { audit: name.slice(0, name.lastIndexOf(' ')), place, item };
    };
  },
};

function loadAuditRecord(corpus: Corpus, row: JournalRef['row']): AuditRecord {
  return serializeAudit(corpus, corpus.audits.list().find(({ id }) => id === Number(row)) as Audit);
}

function loadOccurrences(
  corpus: Corpus,
  keys: readonly OccurrenceKey[],
): Map<OccurrenceKey, { homograph: string; occurrence: OccurrenceRef }> {
  if (corpus.documents.findFormat() === null) {
    const stored = corpus.occurrences.load({ keys });
    return new Map(
      stored.map(({ key, homograph, id, sentence }) => [key, { homograph, occurrence: { id, sentence } }]),
    );
  }
  const words = corpus.wordReplicas.load(keys);
  const replicas = loadPassageReplicasById(
    corpus,
    words.map(({ passageId }) => passageId),
  );
  const passages = new Map(replicas.map((passage) => [passage.id, { ...passage, words: undefined }]));
  return new Map(
    words.flatMap(({ key, homograph, id, passageId, index, neighbours }) => {
      const passage = passages.get(passageId);
      return passage ? [[key, { homograph, occurrence: { id, index, neighbours, passage } }]] : [];
    }),
  );
}
