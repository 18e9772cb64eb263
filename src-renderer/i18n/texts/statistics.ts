import type { Translated } from '../translated.ts';

export const en = {
  statistics: {
    corpus: 'The corpus',
    sources: 'How each source scores',
    evaluate: 'Source',
    votes_one: '1 vote',
    votes: '{{count, number}} votes',
    noVotes: 'No source has voted yet. Import a gold folder or sheets.',
    noLabels: 'There are no labels to score this source against.',
    scoring: 'Scoring…',
    macroF1: 'Macro F1 {{score}}',
    macroHint: 'Against the labels as they now stand. “Other” and no vote count as misses.',
    columns: {
      word: 'Word',
      analysis: 'Analysis',
      support: 'Sentences',
      precision: 'Precision',
      recall: 'Recall',
      f1: 'F1',
    },
  },
} as const;

export const he: Translated<typeof en> = {
  statistics: {
    corpus: 'הקורפוס',
    sources: 'ביצועי המקורות',
    evaluate: 'מקור',
    votes_one: 'קול אחד',
    votes: '{{count, number}} קולות',
    noVotes: 'שום מקור עדיין לא הצביע. אפשר לייבא תיקיית זהב או גיליונות.',
    noLabels: 'אין תיוגים שאפשר למדוד מולם את המקור הזה.',
    scoring: 'בחישוב…',
    macroF1: 'ממוצע F1: \u200F{{score}}',
    macroHint: 'מול התיוגים כפי שהם כעת. „קריאה אחרת” והיעדר קול נחשבים להחטאה.',
    columns: {
      word: 'מילה',
      analysis: 'ניתוח',
      support: 'משפטים',
      precision: 'דיוק',
      recall: 'כיסוי',
      f1: 'F1',
    },
  },
};
