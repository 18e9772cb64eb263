import { formatOptions } from '../formats/annotations/options.ts';
import type { Question } from '../formats/annotations/questions.ts';
import { say } from '../i18n/say.ts';

/** Why an import with these questions is refused, with the options that answer each. Empty if none is open. */
export function describeOpenQuestions(
  questions: readonly Question[],
  files: readonly { path: string }[] = [],
): string[] {
  const onlyFile = files.length === 1 ? files[0]?.path : undefined;
  return questions
    .filter(({ isRemembered }) => !isRemembered)
    .map(({ file, text, reason, examples, choices }) =>
      [
        say`${file}: ${reason ? `${text} ${reason}` : text}`,
        ...examples.map((cells) => `    ${cells.join('  |  ')}`),
        ...choices.map(({ text, overrides }, index) => {
          const option = formatOptions(overrides, onlyFile);
          return `  ${index === 0 ? say`${text} (likely): ${option}` : say`${text}: ${option}`}`;
        }),
      ].join('\n'),
    );
}

export function describeRemembered(questions: readonly Question[]): string[] {
  return questions.flatMap(({ file, text, choices: [chosen], isRemembered }) =>
    isRemembered && chosen ? say`${file}: ${text} Answered as in an earlier import: ${chosen.text}.` : [],
  );
}
