import { FileText, PackageOpen } from 'lucide-react';
import { useEffect, type KeyboardEvent, type ReactNode } from 'react';
import { toChord } from '../commands/keys.ts';
import { formatPercent } from '../i18n/locale.ts';
import { say } from '../i18n/say.ts';
import { Choice } from '../ui/Choice.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { Page } from '../ui/Page.tsx';
import { Path } from '../ui/Path.tsx';
import { PointedText } from './PointedText.tsx';
import { canPoint, focusText, isOutdated, pointText, setText, usePointing } from './store.ts';
import './predict.css';

const MIN_CONFIDENCES = [0, 0.7, 0.9, 0.99];

export function PredictScreen(): ReactNode {
  const { text, path, minConfidence, prefixes, result, isRunning } = usePointing();
  const needsPointing = usePointing(isOutdated);
  useEffect(() => {
    if (!usePointing.getState().result) focusText();
  }, []);
  return (
    <Page
      isNarrow
      title={say`Point a text`}
      summary={say`The corpus’s classifiers point their homographs, and change nothing else.`}
      tools={<CommandButton command="exportClassifiers" icon={PackageOpen} look="quiet" />}
    >
      <div className="pointing-input">
        {path === null ? (
          <textarea
            aria-label={say`Text`}
            placeholder={say`Paste unpointed text here`}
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
            <span className="muted">{say`From the file`}</span> <Path path={path} />
          </p>
        )}
        <div className="pointing-options">
          <Choice
            isInline
            label={say`Point a word`}
            value={String(minConfidence)}
            onChange={(value) => usePointing.setState({ minConfidence: Number(value) })}
            options={MIN_CONFIDENCES.map((share) => ({
              value: String(share),
              label: share === 0 ? say`Always` : say`From ${formatPercent(share)}`,
            }))}
          />
          <Choice
            isInline
            label={say`After a conjunction (ו, ש, כש)`}
            value={prefixes ? 'always' : 'asTaught'}
            onChange={(value) => choosePrefixes(value === 'always')}
            options={[
              { value: 'asTaught', label: say`Where the corpus has examples` },
              { value: 'always', label: say`Always` },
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
          {say`A homograph’s classifier is trained when a text first needs it, and again when its labels change.`}
        </p>
      )}
    </Page>
  );
}

/** The window's shortcuts are off in a text box, so the box handles this one, and then gives up the focus. */
function pointOnChord(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (toChord(event.nativeEvent) !== 'Mod+Enter' || !canPoint()) return;
  event.currentTarget.blur();
  void pointText();
}

function choosePrefixes(prefixes: boolean): void {
  usePointing.setState({ prefixes });
  if (usePointing.getState().result && canPoint()) void pointText();
}
