import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { runJob } from '../state/jobs.ts';
import { useOperation } from '../state/queries.ts';
import { notify, notifyOfError, openDialog, sourcesOf, useApp } from '../state/store.ts';
import { useJobDialog } from '../state/use-job-dialog.ts';
import { moment } from '../i18n/i18n.ts';
import { refresh } from '../state/queue.ts';
import { forgetTrail } from '../state/undo-stack.ts';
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
  const { t } = useTranslation();
  const taggers = useTaggers();
  const renames = useOperation('taggers.renames', {}).data ?? [];
  if (taggers.length + renames.length === 0) return null;
  return (
    <section>
      <h3>{t('names.title')}</h3>
      <p className="hint">{t('names.hint')}</p>
      <div className="actions leading tagger-names" data-row>
        {taggers.map((name) => (
          <Button
            key={name}
            title={t('names.renameTitle', { name })}
            onClick={() => openDialog(<RenameDialog from={name} />)}
          >
            <bdi>{name}</bdi>
          </Button>
        ))}
      </div>
      {renames.length > 0 && (
        <ul className="slabs records">
          {renames.toReversed().map(({ id, from, to, who, at }) => (
            <li key={id} data-row>
              <div className="grow">
                <p>{t('names.renamed', { from, to })}</p>
                <small>
                  <bdi>{who}</bdi> · {moment(at)}
                </small>
              </div>
              <Button onClick={() => void undoTaggerRename(id).catch(notifyOfError)}>
                {t('names.part')}
              </Button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function RenameDialog({ from }: { from: string }): ReactNode {
  const { t } = useTranslation();
  const [to, setTo] = useState(from);
  const others = useTaggers().filter((name) => name !== from);
  const dialog = useJobDialog();
  const isMerge = others.includes(to.trim());

  async function rename(): Promise<void> {
    forgetTrail();
    const report = await runJob('taggers.rename', { from, to });
    dialog.close();
    notify({ text: t(report.isMerge ? 'names.merged' : 'names.renamed', { ...report }) });
    await refresh();
  }

  return (
    <FormDialog
      title={t('names.renameTitle', { name: from })}
      submit={t(isMerge ? 'names.merge' : 'names.rename')}
      onSubmit={rename}
    >
      <Field
        label={t('names.newName')}
        hint={isMerge ? t('names.mergeHint', { to: to.trim() }) : t('names.renameHint')}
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
