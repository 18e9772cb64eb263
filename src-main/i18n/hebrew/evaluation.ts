export const evaluation = {
  "No model has voted yet. Run classify, import a parser's output, or name a source.":
    'שום מודל עדיין לא הצביע. אפשר להריץ את המסווג, לייבא פלט של מנתח או לבחור מקור.',
  '{{0}} names no format. Use .txt, .csv, .md or .tex.':
    'הסיומת של {{0}} אינה מציינת תבנית. הסיומות האפשריות: txt, csv, md, tex.',
};
