import { useState, type ReactNode } from 'react';
import type { Digit, Input, NeighbourShare } from '../../src-main/api/types.ts';
import { toPhrase } from '../concordance/filter.ts';
import { formatRate } from '../i18n/locale.ts';
import { say } from '../i18n/say.ts';
import { closeDialog } from '../state/store.ts';
import { commitEdit } from '../state/writes.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { PercentField, formatPercent, parsePercent } from '../ui/PercentField.tsx';
import { OperationResult } from '../ui/QueryResult.tsx';
import { Word } from '../ui/Sentence.tsx';

const DEFAULT_CAP = 0.2;

interface Props {
  homograph: string;
  /** Null for every neighbour that is above the cap. */
  neighbour: (NeighbourShare & { digit: Digit }) | null;
}

function toRequest({ homograph, neighbour }: Props, share: number | null): Input<'caps.set'> {
  if (share === null) return { homograph };
  if (!neighbour) return { homograph, all: share > 0 ? { share } : undefined };
  const { digit, side, word } = neighbour;
  return { homograph, changes: [{ digit, side, word, share }] };
}

/** Shows what the cap would leave, as it is typed. */
export function CapDialog(props: Props): ReactNode {
  const { homograph, neighbour } = props;
  const [percent, setPercent] = useState(formatPercent(neighbour?.cap ?? DEFAULT_CAP));
  const request = toRequest(props, parsePercent(percent));
  return (
    <FormDialog
      title={neighbour ? say`Cap ${toPhrase(homograph, neighbour)}` : say`Cap every dominant neighbour`}
      submit={say`Apply`}
      onSubmit={() => commitEdit('caps.set', request).then(closeDialog)}
    >
      <PercentField
        label={say`At most this much of the reading’s published sentences (%)`}
        value={percent}
        onChange={setPercent}
        onFocus={({ target }) => target.select()}
        autoFocus
      />
      <OperationResult name="caps.view" input={request} keepsLast>
        {({ analyses }) => (
          <div className="cap-effect" aria-live="polite">
            {analyses
              .filter(({ digit }) => digit === (neighbour?.digit ?? digit))
              .map(({ digit, pointed, sentences, kept, neighbours }) => (
                <section key={digit}>
                  <h3>
                    <Word>{pointed}</Word> {say`${kept} of ${sentences} sentences are kept`}
                  </h3>
                  <ul>
                    {neighbours
                      .filter(({ cap, isDominant }) => cap !== null || isDominant)
                      .map((each) => (
                        <li key={each.side + each.word}>
                          <Word>{toPhrase(homograph, each)}</Word>{' '}
                          {say`${each.kept} of ${each.sentences} stay, and make up ${formatRate(each.kept / (kept || 1))}`}
                        </li>
                      ))}
                  </ul>
                </section>
              ))}
          </div>
        )}
      </OperationResult>
    </FormDialog>
  );
}
