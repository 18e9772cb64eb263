import { FileText, PackageOpen } from 'lucide-react';
import { useEffect, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CommandButton } from '../ui/CommandButton.tsx';
import { chordOf } from '../commands/keys.ts';
import { Choice } from '../ui/Choice.tsx';
import { Path } from '../ui/Path.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { PointedText } from './PointedText.tsx';
import { canPoint, focusText, isOutdated, pointText, setText, usePointing } from './store.ts';
import './predict.css';

const LEAST_CONFIDENCES = [0, 0.7, 0.9, 0.99];

export function PredictScreen(): ReactNode {
  const { t } = useTranslation();
  const { text, path, minConfidence, prefixes, result, isRunning } = usePointing();
  const needsPointing = usePointing(isOutdated);
  useEffect(() => {
    if (!usePointing.getState().result) focusText();
  }, []);
  return (
    <Sheet
      isNarrow
      title={t('commands.predict')}
      summary={t('predict.summary')}
      tools={<CommandButton command="exportClassifiers" icon={PackageOpen} look="quiet" />}
    >
      <div className="pointing-input">
        {path === null ? (
          <textarea
            aria-label={t('predict.text')}
            placeholder={t('predict.placeholder')}
            lang="he"
            dir={text ? 'rtl' : undefined}
            rows={result ? 2 : 8}
            spellCheck={false}
            value={text}
            onChange={({ target }) => setText(target.value)}
            onKeyDown={pointOnChord}
          />
        ) : (
          <p>
            <span className="muted">{t('predict.file')}</span> <Path path={path} />
          </p>
        )}
        <div className="pointing-options">
          <Choice
            isInline
            label={t('predict.least')}
            value={String(minConfidence)}
            onChange={(value) => usePointing.setState({ minConfidence: Number(value) })}
            options={LEAST_CONFIDENCES.map((share) => ({
              value: String(share),
              label: share === 0 ? t('predict.always') : t('predict.from', { share }),
            }))}
          />
          <Choice
            isInline
            label={t('predict.prefixes')}
            value={prefixes ? 'always' : 'asTaught'}
            onChange={(value) => choosePrefixes(value === 'always')}
            options={[
              { value: 'asTaught', label: t('predict.asTaught') },
              { value: 'always', label: t('predict.always') },
            ]}
          />
        </div>
        <div className="actions leading">
          <CommandButton command="pointText" look={needsPointing ? 'primary' : 'outline'} showsKey />
          <CommandButton command="pickText" icon={FileText} />
          {path !== null && <CommandButton command="editText" look="quiet" />}
        </div>
      </div>
      {result ? (
        <PointedText preview={result.preview} />
      ) : (
        <p className="hint" aria-busy={isRunning}>
          {t('predict.training')}
        </p>
      )}
    </Sheet>
  );
}

/** The window's keys pass over a text box. Leaving it frees them for the result. */
function pointOnChord(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (chordOf(event.nativeEvent) !== 'Mod+Enter' || !canPoint()) return;
  event.currentTarget.blur();
  void pointText();
}

function choosePrefixes(prefixes: boolean): void {
  usePointing.setState({ prefixes });
  if (usePointing.getState().result && canPoint()) void pointText();
}
