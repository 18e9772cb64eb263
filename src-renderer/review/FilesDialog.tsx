import type { ReactNode } from 'react';
import { plural, say } from '../i18n/say.ts';
import { useOperation } from '../state/queries.ts';
import { readFrom } from '../state/text-reading.ts';
import { Chooser } from '../ui/Chooser.tsx';

export function FilesDialog(): ReactNode {
  const { data, error } = useOperation('corpus.documents', {});
  const entries = data?.map(({ file, firstWord, disputesLeft: left }) => ({
    id: firstWord,
    label: file,
    content: (
      <span className="listed-file">
        <bdi>{file}</bdi>
        <small>{plural(left, say`1 dispute left`, say`${left} disputes left`)}</small>
      </span>
    ),
    run: () => readFrom(firstWord),
  }));
  return (
    <Chooser
      title={say`Read from a file`}
      prompt={say`Type part of the file’s name`}
      entries={entries ?? []}
      empty={entries ? undefined : (error?.message ?? say`Working it out…`)}
    />
  );
}
