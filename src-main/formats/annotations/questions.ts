// A vote comes in only when it is certain who gave it, on which word, and what it means. Any doubt is a question.
import type { ImportOverrides } from './interpretation.ts';

const MOST_EXAMPLES = 3;

export interface Choice<Value extends string = string> {
  /** The same in both languages. */
  value: Value;
  text: string;
  /** What to add to the request in order to choose this. */
  overrides: ImportOverrides;
}

export interface Question {
  /** The same in every preview of these files. */
  id: string;
  file: string;
  text: string;
  /** Why it is asked, where the question does not show that. */
  reason?: string | undefined;
  /** Rows, each as its cells. */
  examples: string[][];
  /** The likely one comes first. */
  choices: Choice[];
  /** The first choice was made in an earlier import, and holds unless the user makes another. */
  isRemembered: boolean;
}

export interface Doubt<Value extends string> extends Pick<Question, 'file' | 'text' | 'reason'> {
  /** A row of one cell may be its text. */
  examples: readonly (string | string[])[];
  /** What is asked about, with the file's shape. A question is asked once for each subject. */
  subject: readonly string[];
  /** The answer, if the request has an override for it. It need not be one of the choices. */
  given: Value | undefined;
  /** The likely one comes first. */
  choices: readonly Choice<Value>[];
  /** The answer is about these rows, and says nothing of the next file of this shape. */
  isOneOff?: boolean;
}

export const toSubjectKey = (subject: readonly string[]): string => JSON.stringify(subject);

/** The questions of one import, and the answers that it will leave for later ones. */
export class Questions {
  /** By subject key. */
  readonly answers = new Map<string, string>();
  readonly #asked = new Map<string, Question>();
  readonly #findEarlierAnswer: (subjectKey: string) => string | undefined;

  constructor(findEarlierAnswer: (subjectKey: string) => string | undefined = () => undefined) {
    this.#findEarlierAnswer = findEarlierAnswer;
  }

  /** Those that the request does not answer. The import is refused unless all of them are remembered. */
  list(): Question[] {
    return [...this.#asked.values()];
  }

  get isAnyOpen(): boolean {
    return this.#asked.values().some(({ isRemembered }) => !isRemembered);
  }

  /** Keeps only the first questions, once a later file turns out to be unreadable whatever the answers. */
  truncate(count: number): void {
    for (const { id } of this.list().slice(count)) this.#asked.delete(id);
  }

  /** The given answer, else the remembered one, else the likely one, with which a reader goes on to its next doubt. */
  ask<Value extends string>(doubt: Doubt<Value>): Value {
    const { subject, given, choices, isOneOff, file, text, reason, examples } = doubt;
    if (given !== undefined) {
      if (!isOneOff) this.remember(subject, given);
      return given;
    }
    const id = toSubjectKey(subject);
    const earlier = isOneOff ? undefined : this.findAnswer(subject);
    const ordered = choices.toSorted((a, b) => Number(b.value === earlier) - Number(a.value === earlier));
    const { value } = ordered[0] as Choice<Value>;
    if (!this.#asked.has(id))
      this.#asked.set(id, {
        id,
        file,
        text,
        reason,
        examples: [...new Map(examples.map((row) => [String(row), [row].flat()])).values()].slice(
          0,
          MOST_EXAMPLES,
        ),
        choices: ordered,
        isRemembered: value === earlier,
      });
    return value;
  }

  recall(subject: readonly string[]): string | undefined {
    return this.#findEarlierAnswer(toSubjectKey(subject));
  }

  /** As `recall`, but an answer in this import comes first. */
  findAnswer(subject: readonly string[]): string | undefined {
    return this.answers.get(toSubjectKey(subject)) ?? this.recall(subject);
  }

  remember(subject: readonly string[], answer: string): void {
    this.answers.set(toSubjectKey(subject), answer);
  }
}
