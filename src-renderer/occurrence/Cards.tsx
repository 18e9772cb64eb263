import { Check, Cpu, Folder, GitFork, SpellCheck, User } from 'lucide-react';
import { Children, memo, type CSSProperties, type ReactNode } from 'react';
import type {
  Analysis,
  OccurrenceView,
  Reading,
  TypicalCollocation,
  Vote,
} from '../../src-main/api/types.ts';
import { isTokenParse } from '../../src-main/concepts/token-parse.ts';
import { unpoint } from '../../src-main/hebrew/points.ts';
import { formatPercent, useLanguage } from '../i18n/locale.ts';
import { formatSourceName, say } from '../i18n/say.ts';
import { byUnit } from '../state/wording.ts';
import { Button } from '../ui/Button.tsx';
import { AnalysisSummary, Collocations } from './AnalysisSummary.tsx';
import { decide } from './decisions.ts';
import { ParseObstacle } from './ParseSummary.tsx';
import { AnswerKey, ListKey } from './ReadingName.tsx';
import { findContenders, selectShown } from './shown-analyses.ts';
import './cards.css';

const SOURCE_KINDS = {
  gold: { Icon: Folder, getName: () => byUnit(say`Gold folder`, say`Gold files`) },
  tagger: { Icon: User, getName: () => say`Tagger` },
  classifier: { Icon: Cpu, getName: () => say`Classifier` },
  diacritizer: { Icon: SpellCheck, getName: () => say`Diacritizer` },
  parser: { Icon: GitFork, getName: () => say`Parser` },
};

interface Props {
  occurrence: OccurrenceView;
  analyses: Analysis[];
  /** Null keeps their place while they are counted. */
  collocations?: TypicalCollocation[] | null;
}

export const Cards = memo(function Cards({ occurrence, analyses, collocations = [] }: Props) {
  useLanguage();
  const contenders = findContenders(occurrence, analyses);
  const shown = selectShown(occurrence, analyses);
  const gold = analyses.find(({ digit }) => digit === occurrence.consensus);
  const unsure = occurrence.votes.filter(({ answer }) => answer === 'unsure');
  const hasOther =
    listExperts(occurrence, 'other').length > 0 ||
    occurrence.label === 'other' ||
    occurrence.votes.some(({ answer }) => answer === 'other');
  return (
    <CardRow analyses={shown}>
      {shown.map((analysis) => (
        <Card key={analysis.digit} occurrence={occurrence} reading={analysis.digit}>
          <AnalysisSummary analysis={analysis} analyses={shown} contenders={contenders} gold={gold} />
          {isTokenParse(analysis.pointed) && (
            <ParseObstacle id={occurrence.id} name={analysis.pointed} among={shown} />
          )}
          {collocations?.length !== 0 && (
            <Collocations
              homograph={occurrence.homograph}
              digit={analysis.digit}
              collocations={collocations}
            />
          )}
        </Card>
      ))}
      {hasOther && (
        <Card occurrence={occurrence} reading="other">
          <span className="unlisted">{say`Other`}</span>
        </Card>
      )}
      {unsure.length > 0 && (
        <div className="card unsure">
          <span className="unlisted">{say`Unsure`}</span>
          <Voters votes={unsure} />
        </div>
      )}
    </CardRow>
  );
});

/** The style sheet makes each card wide enough for the longest form, and no wider than it need be. */
export function CardRow({ analyses, children }: { analyses: Analysis[]; children: ReactNode }): ReactNode {
  const sizes = {
    '--letters': Math.max(...analyses.map(({ pointed }) => unpoint(pointed).length), 0),
    '--cards': Children.toArray(children).length,
  };
  return (
    <div className="cards" role="group" aria-label={say`Analyses`} style={sizes as CSSProperties}>
      {children}
    </div>
  );
}

/** Where two decisions disagree, each expert's name stands on their choice. */
function listExperts({ conflicts, decisions }: OccurrenceView, reading: Reading): string[] {
  if (!conflicts.includes('decisions')) return [];
  return decisions.flatMap(({ decision, who }) =>
    'reading' in decision && decision.reading === reading ? [who] : [],
  );
}

function Card(props: { occurrence: OccurrenceView; reading: Reading; children: ReactNode }): ReactNode {
  const { occurrence, reading } = props;
  const isLabel = occurrence.label === reading;
  const isDecided = isLabel && occurrence.decisions.length > 0;
  const isSuggested = !isLabel && occurrence.decisions.length === 0 && occurrence.suggestion === reading;
  return (
    <Button
      look="bare"
      className="card"
      data-reading={reading}
      data-label={isLabel || undefined}
      onClick={() => decide({ kind: 'choose', reading })}
    >
      <span className="card-head">
        <AnswerKey answer={reading} />
        <ListKey answer={reading} />
        {isLabel && (
          <span className="badge label">
            {isDecided && <Check />}
            {isDecided ? say.context('one sentence')`Decided` : say.context('this sentence')`Label`}
          </span>
        )}
        {listExperts(occurrence, reading).map((who, index) => (
          <span key={index} className="badge label" data-expert>
            <Check />
            <bdi>{who}</bdi>
          </span>
        ))}
        {isSuggested && <span className="badge">{say`Likeliest`}</span>}
      </span>
      {props.children}
      <Voters votes={occurrence.votes.filter(({ answer }) => answer === reading)} />
    </Button>
  );
}

function Voters({ votes }: { votes: Vote[] }): ReactNode {
  return (
    <span className="voters">
      {votes.map(({ source, answer, probabilities }) => {
        const { Icon, getName } = SOURCE_KINDS[source.kind];
        const probability = typeof answer === 'number' ? probabilities?.[answer] : undefined;
        return (
          <span key={source.name} title={getName()} data-kind={source.kind}>
            <Icon />
            <bdi>{formatSourceName(source.name)}</bdi>
            {probability !== undefined && <b>{formatPercent(probability)}</b>}
          </span>
        );
      })}
    </span>
  );
}
