export const models = {
  'The built-in model cannot be used: {{0}}. Reinstall Magiah to restore it.':
    'אי אפשר להשתמש במודל המובנה: {{0}}. התקנה מחדש של מגיה תשחזר אותו.',
  '{{0}} is damaged': 'הקובץ {{0}} פגום',
  '{{0}} is missing': 'הקובץ {{0}} חסר',
  '{{0}} cannot be read ({{1}})': 'אי אפשר לקרוא את {{0}} ({{1}})',
  'The corpus has no sentences yet. Import some first.': 'עדיין אין משפטים בקורפוס. יש לייבא משפטים תחילה.',
  'The classifier has not voted on this sentence.': 'המסווג לא הצביע על המשפט הזה.',
  'it answered {{0}}': 'השרת השיב {{0}}',
  'it sent a web page': 'השרת שלח דף אינטרנט',
  'it sent a larger file': 'השרת שלח קובץ גדול יותר',
  'it sent only a part': 'השרת שלח רק חלק מן הקובץ',
  'HF_ENDPOINT must be an address that starts with https:// or http://, not "{{0}}".':
    'המשתנה HF_ENDPOINT צריך להיות כתובת https או http, ולא "{{0}}".',
  '{{0}} could not be downloaded from {{1}} ({{2}}). Try again to go on from where it stopped, or install from a folder.':
    'ההורדה של {{0}} מ־{{1}} נכשלה ({{2}}). ניסיון נוסף ימשיך מן המקום שבו נעצרה; אפשר גם להתקין מתיקייה.',
  '{{0}} is a diacritizer, not an encoder.': '{{0}} הוא נקדן, לא מקודד.',
  '{{0}} is an encoder, not a diacritizer.': '{{0}} הוא מקודד, לא נקדן.',
  '{{0}} is damaged, or is not the version of {{1}} that Magiah knows.':
    '{{0}} פגום, או שאינו הגרסה של {{1}} שמגיה מכיר.',
  '{{0}} arrived damaged, and was deleted. Try again.': '{{0}} הגיע פגום ונמחק. אפשר לנסות שוב.',
  '{{0}} is not a folder of {{1}}: it lacks {{2}}.': '{{0}} אינה תיקייה של {{1}}. חסר בה: {{2}}.',
  ' and ': ' וגם ',
  '{{0}} is damaged. Install it again from the list of models, or with: magiah models install {{1}}':
    '{{0}} פגום. אפשר להתקין אותו מחדש מרשימת המודלים, או בפקודה: magiah models install {{1}}',
  '{{0}} is not installed. Install it from the list of models, or with: magiah models install {{1}}':
    '{{0}} אינו מותקן. אפשר להתקין אותו מרשימת המודלים, או בפקודה: magiah models install {{1}}',
  'There is no model "{{0}}" for this. Choose from: {{1}}.': 'אין לשם כך מודל בשם "{{0}}". האפשרויות: {{1}}.',
  'This vote came from {{0}}, which would have to be trained again to explain it. Classify this word with the default model to see which words drive its votes.':
    'הקול הזה בא מ־{{0}}, וכדי להסביר אותו היה צריך לאמן את הרשת מחדש. כדי לראות אילו מילים משפיעות, יש לסווג את המילה במודל ברירת המחדל.',
  '{{0}} reads no word vectors. These do: {{1}}.':
    '{{0}} אינו קורא וקטורי מילים. המודלים שקוראים אותם: {{1}}.',
  '{{0}} reads no lattices. These do: {{1}}.': '{{0}} אינו קורא סריגים. המודלים שקוראים אותם: {{1}}.',
  "{{0}} needs to know each word's possible analyses. Give it YAP's lattices, or a lexicon (UniMorph tables or a CoNLL-U treebank), with --lattices FILE.":
    '{{0}} זקוק לניתוחים האפשריים של כל מילה. יש לתת לו סריגים של YAP, או לקסיקון (טבלאות UniMorph או קובץ CoNLL-U).',
  "none of the sentences' Hebrew words is there": 'אין שם אף אחת מן המילים העבריות שבמשפטים',
  'this is not a gzip file, or it is damaged or cut short': 'זה אינו קובץ gzip, או שהוא פגום או קטוע',
  "these are not word vectors. Give word2vec's text or binary file (in gensim, save_word2vec_format writes it), or fastText's .vec or .bin":
    'אלה אינם וקטורי מילים. דרוש קובץ טקסט או קובץ בינרי של word2vec (ב־gensim כותבים אותו ב־save_word2vec_format), או קובץ vec או bin של fastText',
  'a number is too large': 'אחד המספרים גדול מדי',
  'expected a word and {{0}} numbers, found {{1}}': 'דרושים מילה ו־{{0}} מספרים, ונמצאו {{1}}',
  '"{{0}}" is not a number': '"{{0}}" אינו מספר',
  'the file ends after {{0}} of the {{1}} words that its first line announces':
    'הקובץ נגמר אחרי {{0}} מילים, אף שלפי שורתו הראשונה יש בו {{1}}',
  'the file goes on after the {{0}} words that its first line announces':
    'הקובץ נמשך אחרי {{0}} המילים שיש בו לפי שורתו הראשונה',
  'the file is damaged at its word number {{0}}': 'הקובץ פגום במילה מספר {{0}} שלו',
  'this fastText model is damaged or cut short': 'מודל ה־fastText הזה פגום או קטוע',
  'this fastText model is quantized. Give the full .bin, or its .vec':
    'מודל ה־fastText הזה דחוס (quantized). דרוש קובץ ה־bin המלא, או קובץ ה־vec שלו',
};
