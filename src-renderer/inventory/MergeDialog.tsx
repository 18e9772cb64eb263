import { useState, type ReactNode } from 'react';
import { say } from '../i18n/say.ts';
import { nameOf } from '../occurrence/explain.ts';
import { closeDialog, homographOf, useApp } from '../state/store.ts';
import { commitEdit } from '../state/writes.ts';
import { AnalysisName } from '../ui/AnalysisName.tsx';
import { Choice } from '../ui/Choice.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';

export function MergeDialog({ homograph, digit }: { homograph: string; digit: number }): ReactNode {
  const [analyses] = useState(() => homographOf(useApp.getState(), homograph)?.analyses ?? []);
  const others = analyses.filter((analysis) => analysis.digit !== digit);
  const [into, setInto] = useState(String(others[0]?.digit));
  return (
    <FormDialog
      title={say`Merge ${nameOf(digit, analyses)} into another analysis`}
      submit={say`Merge`}
      focusesSubmit
      onSubmit={() =>
        commitEdit('inventory.merge', { homograph, digit, into: Number(into) }).then(closeDialog)
      }
    >
      <Choice
        label={say`Into`}
        value={into}
        onChange={setInto}
        options={others.map((other) => ({
          value: String(other.digit),
          label: <AnalysisName name={other.pointed} among={analyses} />,
          hint: other.gloss ?? '',
        }))}
      />
      <p className="muted">{say`Its votes and decisions will count for the other, and the next sync will move its lines there. Undo parts them again.`}</p>
    </FormDialog>
  );
}
