// Imports a diacritizer's or a parser's output. One that comes before any gold is kept, and votes when the gold comes.
import { globSync, statSync } from 'node:fs';
import { basename, dirname, join, parse, resolve, sep } from 'node:path';
import type { DocumentFormatName } from '../../concepts/documents.ts';
import type { ModelOutput, OutputFile, Source } from '../../concepts/index.ts';
import type { ChangesetRecord } from '../../corpus/stores/imports.ts';
import { isHidden } from '../../formats/names.ts';
import { readTextFile } from '../../formats/text.ts';
import { say } from '../../i18n/say.ts';
import { listParserFiles, readParserOutput } from '../../parsers/output.ts';
import { InputError, UserError } from '../../util/errors.ts';
import type { ImportContext } from '../context.ts';
import { alignDiacritizerOutput, requirePointedOutput } from './diacritizer-words.ts';
import { importParserOutput } from './parser-output.ts';
import { importPointedTexts } from './pointed-text.ts';
import { alignTreebankOutput } from './treebank-votes.ts';
import { stageWordVotes, type OutputAligner } from './word-votes.ts';

type ModelKind = 'diacritizer' | 'parser';

/** The kind of model that votes on each format's words. */
const VOTERS: Record<DocumentFormatName, { kind: ModelKind; align: OutputAligner }> = {
  'pointed-text': { kind: 'diacritizer', align: alignDiacritizerOutput },
  treebank: { kind: 'parser', align: alignTreebankOutput },
};

/** All the paths are one model's output. */
export function importModelOutput(context: ImportContext, kind: ModelKind, paths: readonly string[]): void {
  const { corpus, request } = context;
  const isEmpty = !corpus.inventory.hasHomographs();
  const hasSentences = !isEmpty && corpus.documents.findFormat() === null;
  if (kind === 'parser' && hasSentences) {
    importParserOutput(context, paths);
    return;
  }
  const files = paths
    .flatMap(kind === 'parser' ? listParserFiles : listTextFiles)
    .map((path): OutputFile => ({ path, readText: () => readTextFile(path).text }));
  if (files.length === 0) throw new InputError(paths.join(', '), null, say`it holds no text files`);
  if (kind === 'diacritizer' && !hasSentences) requirePointedOutput(files);
  const name = request.source ?? nameOutput(hasSentences ? paths.slice(0, 1) : paths);
  const output = { source: { name, kind }, files };
  if (isEmpty) {
    keepOutput(context, output);
    return;
  }
  const source =
    request.source === undefined && !hasSentences ? findFreeName(context, output) : output.source;
  vote(context, { source, files }, (error) => {
    throw error;
  });
}

/** The kept outputs vote on the occurrences that this import has added. One that does not fit never fails the import. */
export function voteKeptOutputs(context: ImportContext): void {
  const { corpus, changeset } = context;
  for (const { stamp, isWithdrawn, ...output } of corpus.keptOutputs.list()) {
    const quiet = { ...context, warnings: [], sources: isWithdrawn ? new Set<string>() : context.sources };
    const source = findFreeName(context, output);
    const problems: UserError[] = [];
    changeset.stageFor(corpus.imports.find(stamp) as ChangesetRecord, () => {
      try {
        vote(quiet, { ...output, source }, (error) => problems.push(error));
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        problems.push(error);
      }
    });
    // Later imports would only repeat the first one's warning.
    if (problems[0] && !isWithdrawn && context.earlierSources.size === 0)
      context.warnings.push(
        say`The output of ${source.name} was imported earlier, and not all of it could vote. ${problems[0].message}`,
      );
  }
}

function vote(context: ImportContext, output: ModelOutput, onMisfit: (error: InputError) => void): void {
  const format = context.corpus.documents.findFormat();
  const { source, files } = output;
  const refuse = (cause: string): never => {
    throw new InputError(files[0]?.path ?? '', null, cause);
  };
  if (format === null && source.kind === 'diacritizer') importPointedTexts(context, output);
  else if (format === null) refuse(say`import it again, now that the corpus has its sentences`);
  else if (VOTERS[format].kind === source.kind)
    stageWordVotes(context, source, VOTERS[format].align(context, files, onMisfit));
  else if (format === 'treebank') refuse(say`a diacritizer cannot vote on a treebank`);
  else refuse(say`a parser cannot vote on pointed text`);
}

function keepOutput(context: ImportContext, { source, files }: ModelOutput): void {
  const { corpus, changeset, request, warnings } = context;
  // Reading each file to its end finds any damage now, while the file can still be refused.
  if (source.kind === 'parser')
    for (const { path, readText } of files) Array.from(readParserOutput(path, readText()));
  const isNameShared = corpus.keptOutputs
    .list()
    .some((kept) => !kept.isWithdrawn && kept.source.name === source.name);
  if (isNameShared && request.source === undefined)
    warnings.push(
      say`An earlier output is named ${source.name} too, so the two may vote as one source. If they are two models', withdraw this import, and repeat it under another name (--source).`,
    );
  changeset.stage(files, ({ path, readText }) =>
    corpus.keptOutputs.add(changeset.id, source, resolve(path), readText()),
  );
  changeset.listVoter(source);
  context.sources.add(source.name);
  context.keptFiles += files.length;
  warnings.push(
    say`The corpus has no gold yet. The output of ${source.name} is kept, and will vote once its gold is imported (--as gold).`,
  );
}

/** A file's name or a folder's. Several that lie together, as a wildcard gives them, are named for their folder. */
function nameOutput(paths: readonly string[]): string {
  const [path = '', ...others] = paths.map((one) => resolve(one));
  if (others.length > 0 && others.every((other) => dirname(other) === dirname(path)))
    return basename(dirname(path));
  return statSync(path).isDirectory() ? basename(path) : parse(path).name;
}

/** An output is often named as its gold is, in another folder. */
function findFreeName({ corpus }: ImportContext, { source, files }: ModelOutput): Source {
  if (!corpus.votes.names.isTaken(source)) return source;
  const folders = dirname(resolve(files[0]?.path ?? '')).split(sep);
  const own = folders.lastIndexOf(source.name);
  return { ...source, name: `${folders.at(own > 0 ? own - 1 : -1) ?? ''}/${source.name}` };
}

function listTextFiles(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return globSync('**/*.[tT][xX][tT]', { cwd: path })
    .filter((name) => !name.split(sep).some(isHidden))
    .sort()
    .map((name) => join(path, name));
}
