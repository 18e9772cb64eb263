import { TriangleAlert, X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { say } from '../i18n/say.ts';
import { Button } from '../ui/Button.tsx';
import { directionOf } from '../ui/direction.ts';
import { Warnings } from '../ui/Warnings.tsx';
import { dismissPassingNotice, notify, useApp } from '../state/store.ts';

const GLANCE_MS = 3000;
const MS_PER_CHARACTER = 70;

/** Tells without taking the keyboard. */
export function NoticeBar(): ReactNode {
  const notice = useApp((state) => state.notice);

  useEffect(() => {
    if (!notice) return;
    const timer = setTimeout(dismissPassingNotice, GLANCE_MS + notice.text.length * MS_PER_CHARACTER);
    return () => clearTimeout(timer);
  }, [notice]);

  return (
    <div role="status">
      {notice && (
        <div className="notice" data-error={notice.isError}>
          {notice.isError && <TriangleAlert />}
          <div className="grow">
            <p dir={notice.isError ? directionOf(notice.text) : undefined}>{notice.text}</p>
            <Warnings warnings={notice.details ?? []} />
          </div>
          <Button look="quiet" aria-label={say`Close`} onClick={() => notify(null)}>
            <X />
          </Button>
        </div>
      )}
    </div>
  );
}
