import { z } from 'zod';
import { describeCopies, mergeCopy } from '../../replication/merge-copy.ts';
import { previewMerge } from '../../replication/preview.ts';
import { undoTaggerRename, listRenames, renameTagger, listTaggers } from '../../replication/rename-tagger.ts';
import { listImports, withdrawImport } from '../../replication/withdraw-import.ts';
import { job, query, quick } from '../operation.ts';
import { id, path, toggle } from './inputs.ts';

const name = z.string().min(1).max(200);

export const replicationOperations = {
  /** `other` is another copy of the corpus, or its JSONL. It is only read. */
  merge: job({ other: path }, ({ corpus, report }, input) => mergeCopy(corpus, input.other, report)),
  'merge.preview': job({ other: path }, ({ corpus, report }, input) =>
    previewMerge(corpus, input.other, report),
  ),
  'copies.list': quick({}, ({ corpus }) => describeCopies(corpus)),

  'imports.list': quick({}, ({ corpus }) => listImports(corpus)),
  'imports.withdraw': job({ id, restore: toggle }, ({ corpus, author, report }, input) =>
    withdrawImport(corpus, author, input, report),
  ),

  'taggers.names': query({}, ({ corpus }) => listTaggers(corpus)),
  'taggers.renames': quick({}, ({ corpus }) => listRenames(corpus)),
  /** Where the new name is another tagger's, the two become one. */
  'taggers.rename': job({ from: name, to: name }, ({ corpus, author, report }, input) =>
    renameTagger(corpus, author, input, report),
  ),
  /** Takes a rename back. */
  'taggers.part': job({ id }, ({ corpus, author, report }, input) =>
    undoTaggerRename(corpus, author, input.id, report),
  ),
};
