export const models = {
  'A revision can be chosen only for a download by OWNER/NAME.':
    'אפשר לבחור גרסה רק כשמורידים מודל לפי הבעלים והשם.',
  'A treebank has parses, not pointings, so a diacritizer cannot vote on it. Use the classifier.':
    'בבנק עצים יש ניתוחים ולא ניקוד, ולכן נקדן אינו יכול להצביע בו. אפשר להשתמש במסווג.',
  ' and ': ' וגם ',
  'Another model is installed as {{0}}. Give this one a name, as OWNER/NAME, or give that name to replace it.':
    'מודל אחר כבר מותקן בשם {{0}}. יש לתת למודל הזה שם בצורה OWNER/NAME, או לתת את אותו השם כדי להחליף את הקודם.',
  '{{0}} arrived damaged, and was deleted. Try again.': '{{0}} הגיע פגום ונמחק. אפשר לנסות שוב.',
  '{{0}} cannot be installed: {{1}}.': 'אי אפשר להתקין את {{0}}: {{1}}.',
  '{{0}} cannot be read ({{1}})': 'אי אפשר לקרוא את {{0}} ({{1}})',
  '{{0}} could not be downloaded from {{1}} ({{2}}). Try again to go on from where it stopped, or install from a folder.':
    'ההורדה של {{0}} מ־{{1}} נכשלה ({{2}}). ניסיון נוסף ימשיך מן המקום שבו נעצרה; אפשר גם להתקין מתיקייה.',
  "{{0}} has no {{1}}. Choose the model's own folder, such as {{2}}.":
    'ב־{{0}} אין {{1}}. יש לבחור את התיקייה של המודל עצמו, למשל {{2}}.',
  '{{0}} has no valid "{{1}}"': 'בקובץ {{0}} אין ערך תקין של "{{1}}"',
  'HF_ENDPOINT must be an address that starts with https:// or http://, not "{{0}}".':
    'המשתנה HF_ENDPOINT צריך להיות כתובת https או http, ולא "{{0}}".',
  '{{0}} is too slow for more than {{1}} words. Use the built-in diacritizer, or choose one word.':
    '{{0}} איטי מדי ליותר מ־{{1}} מילים. אפשר להשתמש בנקדן המובנה, או לבחור מילה אחת.',
  '{{0}} learns each homograph apart, and most words of a text are too rare for that. Classify with the default model, which learns from all the words together.':
    '{{0}} לומד כל הומוגרף בנפרד, ורוב המילים בטקסט נדירות מדי לכך. אפשר לסווג במודל ברירת המחדל, שלומד מכל המילים יחד.',
  '{{0}} holds NaN or infinity': 'ב־{{0}} יש NaN או אינסוף',
  '{{0}} holds several revisions. Choose the folder of one of them.':
    'ב־{{0}} יש כמה גרסאות. יש לבחור את התיקייה של אחת מהן.',
  'In pointed text and treebanks one classifier serves all the words, and it cannot show what drove a single vote.':
    'בטקסט מנוקד ובבנק עצים מסווג אחד משמש את כל המילים, והוא אינו יכול להראות מה הכריע הצבעה מסוימת.',
  '{{0}} is a diacritizer, not an encoder.': '{{0}} הוא נקדן, לא מקודד.',
  '{{0}} is an encoder, not a diacritizer.': '{{0}} הוא מקודד, לא נקדן.',
  '{{0}} is cut short: it has {{1}} of its {{2}} bytes': 'הקובץ {{0}} קטוע: יש בו {{1}} בתים מתוך {{2}}',
  '{{0}} is damaged': 'הקובץ {{0}} פגום',
  '{{0}} is damaged. Install it again from the list of models, or with: magiah models install {{1}}':
    '{{0}} פגום. אפשר להתקין אותו מחדש מרשימת המודלים, או בפקודה: magiah models install {{1}}',
  '{{0}} is damaged or cut short': 'הקובץ {{0}} פגום או קטוע',
  '{{0}} is damaged, or is not the version of {{1}} that Magiah knows.':
    '{{0}} פגום, או שאינו הגרסה של {{1}} שמגיה מכיר.',
  '{{0}} is missing': 'הקובץ {{0}} חסר',
  '{{0}} is not a folder of {{1}}: it lacks {{2}}.': '{{0}} אינה תיקייה של {{1}}. חסר בה: {{2}}.',
  '{{0}} is not installed.': '{{0}} אינו מותקן.',
  '{{0}} is not installed. Install it from the list of models, or with: magiah models install {{1}}':
    '{{0}} אינו מותקן. אפשר להתקין אותו מרשימת המודלים, או בפקודה: magiah models install {{1}}',
  '{{0}} is only a Git LFS pointer. Fetch the file itself, with "git lfs pull"':
    'הקובץ {{0}} הוא רק מצביע של Git LFS. את הקובץ עצמו מביאים בפקודה "git lfs pull"',
  'it answered {{0}}': 'השרת השיב {{0}}',
  'it does not answer as a model hub does': 'השרת אינו משיב כמו מאגר מודלים',
  "it gives nonsense on the sample: its vectors tell the right reading in {{0}}% of the sentences, where at least {{1}}% is needed. Its weights may be untrained or not trained on Hebrew, or its tokenizer may be another model's":
    'התוצאות שלו על הקורפוס לדוגמה חסרות פשר: הווקטורים שלו מזהים את הקריאה הנכונה ב־{{0}}% מן המשפטים, ודרושים לפחות {{1}}%. ייתכן שלא אומן כלל או שלא אומן על עברית, או שהטוקנייזר שייך למודל אחר',
  'it has no {{0}}': 'חסר בו {{0}}',
  'it has no tokenizer.json, nor vocab.txt, nor vocab.json with merges.txt':
    'אין בו tokenizer.json, לא vocab.txt ולא vocab.json עם merges.txt',
  'it is a decoder, which cannot see the words after the target':
    'הוא מפענח (decoder), ואינו רואה את המילים שאחרי מילת המטרה',
  'it is gated. Accept its terms on the model hub, download it there, and install it from that folder':
    'הגישה אליו מוגבלת. יש לאשר את תנאיו במאגר המודלים, להוריד אותו משם ולהתקין אותו מן התיקייה',
  'it sent a larger file': 'השרת שלח קובץ גדול יותר',
  'it sent a web page': 'השרת שלח דף אינטרנט',
  'it sent only a part': 'השרת שלח רק חלק מן הקובץ',
  'its {{0}} is {{1}}, which Magiah does not support': 'הערך של {{0}} בו הוא {{1}}, ומגיה אינו תומך בכך',
  'its architecture is "{{0}}", and Magiah runs only BERT and RoBERTa':
    'הארכיטקטורה שלו היא "{{0}}", ומגיה מריץ רק BERT ו־RoBERTa',
  'its tokenizer cannot be run ({{0}})': 'אי אפשר להריץ את הטוקנייזר שלו ({{0}})',
  "its tokenizer does not know Hebrew: {{0}}% of the sample's words are unknown to it":
    'הטוקנייזר שלו אינו יודע עברית: {{0}}% מן המילים שבקורפוס לדוגמה אינן מוכרות לו',
  "its tokenizer does not know Hebrew: its words are another language's, and it spells Hebrew out letter by letter":
    'הטוקנייזר שלו אינו יודע עברית: המילים שלו הן של שפה אחרת, ועברית הוא מאיית אות אחר אות',
  "its tokenizer does not put one mark before a text and one after it, as BERT's does":
    'הטוקנייזר שלו אינו מוסיף סימן אחד לפני הטקסט ואחד אחריו, כפי שעושה זה של BERT',
  'its tokenizer has pieces that span several words': 'בטוקנייזר שלו יש יחידות שמשתרעות על כמה מילים',
  "its tokenizer is another model's: it has {{0}} pieces, and the model {{1}}":
    'הטוקנייזר שלו שייך למודל אחר: יש בו {{0}} יחידות, ובמודל {{1}}',
  'its vectors hold NaN or infinity': 'בווקטורים שלו יש NaN או אינסוף',
  'its weights are in {{0}}, and Magiah reads only {{1}}': 'המשקלים שלו נמצאים ב־{{0}}, ומגיה קורא רק {{1}}',
  'its weights are stored as {{0}}, and Magiah needs floating-point ones':
    'המשקלים שלו שמורים כ־{{0}}, ומגיה זקוק למשקלים בנקודה צפה',
  'its weights do not fit its config.json: {{0}} is {{1}}, not {{2}}':
    'המשקלים שלו אינם מתאימים ל־config.json: הגודל של {{0}} הוא {{1}} ולא {{2}}',
  'its weights lack {{0}}': 'במשקלים שלו חסר {{0}}',
  'Name a model as OWNER/NAME, or give its folder.':
    'יש לציין את המודל בצורה OWNER/NAME, או לתת את התיקייה שלו.',
  "{{0}} needs to know each word's possible analyses. Give it YAP's lattices, or a lexicon (UniMorph tables or a CoNLL-U treebank), with --lattices FILE.":
    '{{0}} זקוק לניתוחים האפשריים של כל מילה. יש לתת לו סריגים של YAP, או לקסיקון (טבלאות UniMorph או קובץ CoNLL-U).',
  "none of the sentences' Hebrew words is there": 'אין שם אף אחת מן המילים העבריות שבמשפטים',
  '{{0}} reads no lattices. These do: {{1}}.': '{{0}} אינו קורא סריגים. המודלים שקוראים אותם: {{1}}.',
  '{{0}} reads no word vectors. These do: {{1}}.':
    '{{0}} אינו קורא וקטורי מילים. המודלים שקוראים אותם: {{1}}.',
  'The built-in model cannot be used: {{0}}. Reinstall Magiah to restore it.':
    'אי אפשר להשתמש במודל המובנה: {{0}}. התקנה מחדש של מגיה תשחזר אותו.',
  'The classifier has not voted on this sentence.': 'המסווג לא הצביע על המשפט הזה.',
  'The corpus has no sentences yet. Import some first.': 'עדיין אין משפטים בקורפוס. יש לייבא משפטים תחילה.',
  'The model hub has no public model {{0}} (it answered {{1}}). Check the name. If the model is private, or this network blocks it, install it from a folder.':
    'במאגר המודלים אין מודל ציבורי בשם {{0}} (השרת השיב {{1}}). כדאי לבדוק את השם. אם המודל פרטי, או שהרשת הזאת חוסמת אותו, אפשר להתקין אותו מתיקייה.',
  'There is no model "{{0}}" for this. Choose from: {{1}}.': 'אין לשם כך מודל בשם "{{0}}". האפשרויות: {{1}}.',
  'There is no model "{{0}}". Name an encoder as OWNER/NAME, or choose from: {{1}}.':
    'אין מודל בשם "{{0}}". אפשר לציין מקודד בצורה OWNER/NAME, או לבחור באחד מאלה: {{1}}.',
  'This vote came from {{0}}, which would have to be trained again to explain it. Classify this word with the default model to see which words drive its votes.':
    'הקול הזה בא מ־{{0}}, וכדי להסביר אותו היה צריך לאמן את הרשת מחדש. כדי לראות אילו מילים משפיעות, יש לסווג את המילה במודל ברירת המחדל.',
  '{{0}} was replaced while it was running. Run it again.': '{{0}} הוחלף בזמן שפעל. יש להריץ אותו שוב.',
};
