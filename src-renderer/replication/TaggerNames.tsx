import { useState, type ReactNode } from 'react';
import { formatDateTime } from '../i18n/locale.ts';
import { say } from '../i18n/say.ts';
import { runJob } from '../state/jobs.ts';
import { useOperation } from '../state/queries.ts';
import { refresh } from '../state/queue.ts';
import { notify, notifyOfError, openDialog, sourcesOf, useApp } from '../state/store.ts';
import { clearUndoStack } from '../state/undo-stack.ts';
import { useJobDialog } from '../state/use-job-dialog.ts';
import { Button } from '../ui/Button.tsx';
import { Field } from '../ui/Field.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { undoTaggerRename } from './acts.ts';

function useTaggers(): string[] {
  return useApp(sourcesOf)
    .flatMap(({ name, kind }) => (kind === 'tagger' ? [name] : []))
    .sort((a, b) => a.localeCompare(b));
}

export function TaggerNames(): ReactNode {
  const taggers = useTaggers();
  const renames = useOperation('taggers.renames', {}).data ?? [];
  if (taggers.length + renames.length === 0) return null;
  return (
    <section>
      <h3>{say`Tagger names`}</h3>
      <p className="hint">{say`Choose a tagger to rename, or to merge with another.`}</p>
      <div className="actions leading tagger-names" data-row>
        {taggers.map((name) => (
          <Button
            key={name}
            title={say`Rename ${name}`}
            onClick={() => openDialog(<RenameDialog from={name} />)}
          >
            <bdi>{name}</bdi>
          </Button>
        ))}
      </div>
      {renames.length > 0 && (
        <ul className="card-list records">
          {renames.toReversed().map(({ id, from, to, who, at }) => (
            <li key={id} data-row>
              <div className="grow">
                <p>{say`${from} is now ${to}.`}</p>
                <small>
                  <bdi>{who}</bdi> · {formatDateTime(at)}
                </small>
              </div>
              <Button onClick={() => void undoTaggerRename(id).catch(notifyOfError)}>{say`Take back`}</Button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function RenameDialog({ from }: { from: string }): ReactNode {
  const [to, setTo] = useState(from);
  const others = useTaggers().filter((name) => name !== from);
  const dialog = useJobDialog();
  const isMerge = others.includes(to.trim());

  async function rename(): Promise<void> {
    clearUndoStack();
    const report = await runJob('taggers.rename', { from, to });
    dialog.close();
    notify({
      text: report.isMerge
        ? say`${report.from} is now ${report.to}. Sentences that both had voted on: ${report.overlap}.`
        : say`${report.from} is now ${report.to}.`,
    });
    await refresh();
  }

  return (
    <FormDialog
      title={say`Rename ${from}`}
      submit={isMerge ? say.context('taggers')`Merge` : say`Rename`}
      onSubmit={rename}
    >
      <Field
        label={say`New name`}
        hint={
          isMerge
            ? say`The two become one tagger, ${to.trim()}. Where both voted, the later vote counts.`
            : say`Sheets may go on using the old name. Give another tagger’s name to merge the two.`
        }
        value={to}
        onChange={setTo}
        list="tagger-names"
        maxLength={200}
        required
        autoFocus
        onFocus={({ target }) => target.select()}
      />
      <datalist id="tagger-names">
        {others.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </FormDialog>
  );
}
