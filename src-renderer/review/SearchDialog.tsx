import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { ListBoxItem } from 'react-aria-components';
import { formatMarked } from '../../src-main/hebrew/sentence.ts';
import { call } from '../host/host.ts';
import { inOrder } from '../host/in-order.ts';
import { say } from '../i18n/say.ts';
import { OccurrenceLine } from '../occurrence/OccurrenceLine.tsx';
import { revealOccurrence } from '../state/queue.ts';
import { closeDialog } from '../state/store.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { ErrorMessage } from '../ui/ErrorMessage.tsx';
import { SearchList } from '../ui/SearchList.tsx';

const LIMIT = 50;
const TYPING_PAUSE_MS = 120;

export function SearchDialog(): ReactNode {
  const [text, setText] = useState('');
  const [asked, setAsked] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setAsked(text.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const search = useQuery({
    queryKey: ['review.search', asked],
    queryFn: () => (asked ? inOrder(() => call('review.search', { text: asked, limit: LIMIT })) : []),
    placeholderData: keepPreviousData,
  });
  const occurrences = search.data ?? [];
  const hasSearched = asked !== '' && !search.isFetching;
  return (
    <Dialog title={say`Search`} layout="search">
      <SearchList
        label={say`Words of a sentence, or its id`}
        text={text}
        onText={setText}
        empty={
          hasSearched
            ? say`No sentence contains “${asked}”.`
            : say`Points are ignored, and all words are searched.`
        }
      >
        {occurrences.map((occurrence) => (
          <ListBoxItem
            key={occurrence.id}
            id={occurrence.id}
            className="line"
            textValue={formatMarked(occurrence.sentence)}
            onAction={() => {
              closeDialog();
              revealOccurrence(occurrence);
            }}
          >
            <OccurrenceLine occurrence={occurrence} />
          </ListBoxItem>
        ))}
      </SearchList>
      {occurrences.length === LIMIT && (
        <small>{say`These are the first ${LIMIT}. Type more to narrow them down.`}</small>
      )}
      <ErrorMessage>{search.error}</ErrorMessage>
    </Dialog>
  );
}
