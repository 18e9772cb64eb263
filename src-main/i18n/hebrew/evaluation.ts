export const evaluation = {
  "A tagger's report is a .csv file.": 'דוח למתייג הוא קובץ CSV.',
  '{{0}} names no format. Use .txt, .csv, .md or .tex.':
    'הסיומת של {{0}} אינה מציינת תבנית. הסיומות האפשריות: txt, csv, md, tex.',
  "No model has voted yet. Run classify, import a parser's output, or name a source.":
    'שום מודל עדיין לא הצביע. אפשר להריץ את המסווג, לייבא פלט של מנתח או לבחור מקור.',
  'The audit has no sentence {{0}}.': 'אין בביקורת משפט {{0}}.',
  "The audit's size is fixed. Sentences still to read: {{0}}.":
    'גודל הביקורת קבוע. משפטים שנותר לקרוא: {{0}}.',
  'The corpus has no audit {{0}}.': 'אין בקורפוס ביקורת {{0}}.',
  'The corpus has no labels to score against.': 'אין בקורפוס תיוגים להשוות אליהם.',
  'The corpus has no source "{{0}}".': 'אין בקורפוס מקור בשם "{{0}}".',
  'The corpus has no source "{{0}}". Its sources: {{1}}.': 'אין בקורפוס מקור בשם "{{0}}". המקורות: {{1}}.',
  'The labels have been shown, so the blind answers are final.':
    'התיוגים כבר הוצגו, ולכן התשובות העיוורות סופיות.',
  'There are only {{0}} labelled sentences to draw {{1}} from.':
    'יש רק {{0}} משפטים מתויגים, ואי אפשר לדגום מהם {{1}}.',
};
