import { TriangleAlert, X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { say } from '../i18n/say.ts';
import { dismissPassingNotice, notify, useApp } from '../state/store.ts';
import { Button } from '../ui/Button.tsx';
import { directionOf } from '../ui/direction.ts';
import { Warnings } from '../ui/Warnings.tsx';

const GLANCE_MS = 3000;
const MS_PER_CHARACTER = 70;

/** Shows the latest notice without taking the keyboard focus. */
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
