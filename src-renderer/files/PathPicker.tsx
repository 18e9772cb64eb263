import { useQuery } from '@tanstack/react-query';
import { CornerLeftUp, File, Folder } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ListBoxItem } from 'react-aria-components';
import type { FolderListing } from '../../src-main/api/types.ts';
import { call, messageOf } from '../host/host.ts';
import { splitPath, type Picking } from '../host/pick.ts';
import { say } from '../i18n/say.ts';
import { CORPUS_EXTENSION } from '../state/corpus.ts';
import { useApp } from '../state/store.ts';
import { EnterButton } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { ErrorMessage } from '../ui/ErrorMessage.tsx';
import { SearchList } from '../ui/SearchList.tsx';

const SUBMIT_TEXTS = {
  folder: () => say`Use this folder`,
  files: () => say`Open`,
  save: () => say`Save here`,
};

const ENTRIES_SHOWN = 200;
/** Matches the offered folder when an absolute path is typed or pasted after it, so that the folder can be dropped. */
const BEFORE_A_WHOLE_PATH = /^.*[/\\](?=[/"]|~[/\\]|[a-z]:\\)/i;

const list = (path: string): Promise<FolderListing> => call('files.list', { path: path || '.' });
const normalizeName = (name: string): string => name.normalize('NFC').toLowerCase();

/** Starts beside the open corpus, or in the working folder when picking another corpus. */
export function PathPicker({ picking }: { picking: Picking }): ReactNode {
  const isForCorpus = picking.request.extensions.includes(CORPUS_EXTENSION);
  const corpus = useApp(({ overview }) => (overview && !isForCorpus ? overview.path : ''));
  const { data: start, error } = useQuery({
    queryKey: ['files.start'],
    queryFn: () => list(splitPath(corpus).folder),
  });
  return (
    <Dialog title={picking.request.title} onClose={() => picking.finish([])}>
      {picking.hint && <p>{picking.hint}</p>}
      <ErrorMessage>{error}</ErrorMessage>
      {start && <FolderBrowser picking={picking} start={start} />}
    </Dialog>
  );
}

function FolderBrowser({ picking, start }: { picking: Picking; start: FolderListing }): ReactNode {
  const { kind, extensions, defaultPath = '' } = picking.request;
  const inside = (path: string): string => (path.endsWith(start.separator) ? path : path + start.separator);
  const [text, setText] = useState(inside(start.path) + defaultPath);
  const [problem, setProblem] = useState<{ text: string; replaces?: string } | null>(null);
  // A file manager's "copy as path" adds the quotes.
  const typed = text
    .trim()
    .replace(/^"(.*)"$/, '$1')
    .replace(/^~(?=$|[/\\])/, () => start.home);
  const { folder, name } = splitPath(typed);
  const listing = useQuery({ queryKey: ['files.list', folder], queryFn: () => list(folder) });

  const isWanted = (file: string): boolean =>
    kind !== 'folder' &&
    (extensions.length === 0 || extensions.some((end) => normalizeName(file).endsWith(`.${end}`)));
  const isDefaultName = name === defaultPath;
  const entries = (listing.data?.entries ?? [])
    .filter((entry) => entry.isFolder || isWanted(entry.name))
    .filter((entry) => isDefaultName || normalizeName(entry.name).includes(normalizeName(name)));
  const parent = name === '' || isDefaultName ? listing.data?.parent : null;

  function edit(path: string): void {
    setText(path);
    setProblem(null);
  }

  const descend = (path: string): void => edit(inside(path) + (isDefaultName ? name : ''));

  async function submit(): Promise<void> {
    const here = await list(folder);
    const find = (wanted: string) =>
      here.entries.find((known) => known.name.normalize() === wanted.normalize());
    // As in the system's dialogs, a new file gets the extension that was left out.
    const lacksExtension = kind === 'save' && name !== '' && !isWanted(name) && !find(name)?.isFolder;
    const fullName = lacksExtension ? [name, extensions[0]].join('.') : name;
    const entry = find(fullName);
    const path = entry?.path ?? (name === '' ? here.path : inside(here.path) + fullName);
    const isFolder = entry?.isFolder ?? name === '';
    const wantsFolder = kind === 'folder' || (kind === 'save' && extensions.length === 0);
    // Windows and macOS take names that differ only in case for one file.
    const isTaken = here.entries.some(
      (known) => !known.isFolder && normalizeName(known.name) === normalizeName(fullName),
    );
    if (isFolder && !wantsFolder) edit(inside(path));
    else if (isFolder) picking.finish([path]);
    else if (kind === 'folder') setProblem({ text: say`There is no folder named ${name} here.` });
    else if (kind === 'files' && !entry) setProblem({ text: say`There is no file named ${name} here.` });
    else if (kind === 'save' && isTaken && problem?.replaces !== path)
      setProblem({ text: say`${fullName} exists. Press Enter again to replace it.`, replaces: path });
    else picking.finish([path]);
  }

  const trySubmit = (): void =>
    void submit().catch((error: unknown) => setProblem({ text: messageOf(error) }));
  const noMatch = kind === 'save' ? say`Nothing here has that name yet.` : say`Nothing here by that name.`;
  const empty = listing.error ? say`This folder does not exist or cannot be read.` : noMatch;

  return (
    <>
      <SearchList
        label={say`Path`}
        text={text}
        onText={(changed) => edit(changed.replace(BEFORE_A_WHOLE_PATH, ''))}
        selectedEnd={defaultPath.length}
        onSubmit={trySubmit}
        dir="ltr"
        empty={listing.isPending ? say`Reading` : empty}
      >
        {parent && (
          <ListBoxItem
            key={`up ${parent}`}
            id={`up ${parent}`}
            textValue=".."
            onAction={() => descend(parent)}
          >
            <CornerLeftUp />
            {say`Up one folder`}
          </ListBoxItem>
        )}
        {entries.slice(0, ENTRIES_SHOWN).map(({ name, path, isFolder }) => (
          <ListBoxItem
            key={path}
            id={path}
            textValue={name}
            onAction={() => {
              if (isFolder) descend(path);
              else if (kind === 'save') edit(path);
              else picking.finish([path]);
            }}
          >
            {isFolder ? <Folder /> : <File />}
            <bdi>{name}</bdi>
          </ListBoxItem>
        ))}
      </SearchList>
      {problem && <ErrorMessage>{problem.text}</ErrorMessage>}
      <div className="actions">
        <small className="grow">{say`Type a path, or walk the list with ↑ ↓ and Enter.`}</small>
        <EnterButton onClick={trySubmit}>{SUBMIT_TEXTS[kind]()}</EnterButton>
      </div>
    </>
  );
}
