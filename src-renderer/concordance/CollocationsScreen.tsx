import { Split } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { HomographView } from '../../src-main/api/types.ts';
import { useOperation } from '../app/queries.ts';
import { CommandButton } from '../commands/CommandButton.tsx';
import { decimal } from '../i18n/i18n.ts';
import { ReadingName } from '../review/ReadingName.tsx';
import { Answered } from '../ui/Answered.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Grid } from '../ui/Grid.tsx';
import { OneWord } from '../ui/OneWord.tsx';
import { Word } from '../ui/Sentence.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Views } from './Controls.tsx';
import { Figure } from './Figure.tsx';
import { phraseOf } from './filter.ts';

/** They come by falling promise, and the tail holds none. */
const SHOWN = 60;

export function CollocationsScreen(): ReactNode {
  return <OneWord>{(homograph) => <Collocations homograph={homograph} />}</OneWord>;
}

function Collocations({ homograph: { form, analyses } }: { homograph: HomographView }): ReactNode {
  const { t } = useTranslation();
  return (
    <Sheet title={<Word>{form}</Word>} summary={t('collocations.summary')} tools={<Views />}>
      <Answered query={useOperation('concordance.collocations', { homograph: form })}>
        {(collocations) =>
          collocations.length === 0 ? (
            <EmptyState icon={Split} title={t('collocations.none')} text={t('collocations.noneText')}>
              <CommandButton command="nextWord" showsKey />
            </EmptyState>
          ) : (
            <Grid name={`collocations ${form}`}>
              <table className="table collocations">
                <thead>
                  <tr>
                    <th scope="col">{t('collocations.phrase')}</th>
                    <th scope="col" className="text">
                      {t('collocations.labels')}
                    </th>
                    <th scope="col">{t('overview.errorsLeft')}</th>
                  </tr>
                </thead>
                <tbody>
                  {collocations.slice(0, SHOWN).map(({ side, word, labels, errorsLeft }) => {
                    const filter = { homograph: form, neighbour: { side, word } };
                    return (
                      <tr key={side + word} data-row>
                        <th scope="row">
                          <Figure filter={filter}>
                            <Word>{phraseOf(form, filter.neighbour)}</Word>
                          </Figure>
                        </th>
                        <td className="text">
                          <div className="tallies">
                            {labels.map(({ label, count }) => (
                              <Figure key={label} filter={{ ...filter, label }} count={count}>
                                <ReadingName answer={label} analyses={analyses} />
                              </Figure>
                            ))}
                          </div>
                        </td>
                        <td>{decimal(errorsLeft, 1)}</td>
                      </tr>
                    );
                  })}
                </tbody>
              </table>
              {collocations.length > SHOWN && (
                <p className="hint">{t('collocations.more', { count: collocations.length - SHOWN })}</p>
              )}
            </Grid>
          )
        }
      </Answered>
    </Sheet>
  );
}
