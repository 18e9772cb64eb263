import { z } from 'zod';
import { setLanguage } from '../../i18n/say.ts';
import { LANGUAGES } from '../../i18n/translator.ts';
import { findHomographViews, loadOverview, loadStats, searchSpellings } from '../../review/overview.ts';
import { discardFiles, receiveFile } from '../dropped-files.ts';
import { listFolder } from '../files.ts';
import { createCorpus, openSample } from '../new-corpus.ts';
import { query, quick } from '../operation.ts';
import { preferencesSchema } from '../settings.ts';
import { homograph, path, toggle, word } from './inputs.ts';

export const appOperations = {
  'app.state': quick({}, (session) => session.loadState()),
  'app.prefer': quick(preferencesSchema.exactPartial().shape, (session, changes) =>
    session.updatePreferences(changes),
  ),

  /** The language of messages from now on. Only the window knows what "system" comes to. */
  'app.speak': quick({ language: z.enum(LANGUAGES) }, (_, input) => setLanguage(input.language)),

  /** With `create`, a corpus that does not exist yet starts empty. */
  'corpus.open': quick({ path, create: toggle }, (session, input) => session.open(input.path, input)),
  /** The same with no overview, for a caller that shows none. */
  'corpus.attach': quick({ path, create: toggle }, (session, input) => session.attach(input.path, input)),
  /** Adds `.magiah` to a name without it. Never overwrites. */
  'corpus.create': quick({ path }, (session, input) => createCorpus(session, input.path)),
  /** Builds the user's own copy first, if need be, with a gold folder beside it. */
  'corpus.openSample': quick({}, openSample),
  'corpus.close': quick({}, (session) => session.close()),
  'corpus.overview': quick({ homograph }, ({ corpus, author }, input) =>
    loadOverview(corpus, author, input.homograph),
  ),
  /** For a command that is made of several operations. */
  'corpus.requireSentences': quick({}, ({ corpus }) => corpus.documents.requireSentences()),
  /** Leaves out the forms that the corpus lacks. */
  'corpus.homographs': quick({ forms: z.array(word) }, ({ corpus }, input) =>
    findHomographViews(corpus, input.forms),
  ),
  'corpus.spellings': quick({ text: z.string().max(1000) }, ({ corpus }, input) =>
    searchSpellings(corpus, input.text),
  ),
  'corpus.documents': query({}, ({ corpus }) => corpus.read(() => corpus.textOrder.listProgress())),
  'corpus.stats': query({}, ({ corpus }) => loadStats(corpus)),

  'jobs.list': quick({}, ({ jobs }) => jobs.list()),
  'jobs.cancel': quick({ id: z.int() }, ({ jobs }, input) => jobs.cancel(input.id)),

  'files.list': quick({ path: path.default('.') }, (_, input) => listFolder(input.path)),
  'files.receive': quick({ name: path, base64: z.string() }, (_, input) =>
    receiveFile(input.name, input.base64),
  ),
  /** Deletes what `files.receive` kept, and no other file. */
  'files.discard': quick({ paths: z.array(path) }, (_, input) => discardFiles(input.paths)),
};
