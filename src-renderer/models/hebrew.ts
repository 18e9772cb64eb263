export const hebrew = {
  'A folder': 'תיקייה',
  'A morphological lattice': 'סריג מורפולוגי',
  'A name has two parts with a slash between them, as in {{0}}.':
    'בשם יש שני חלקים וביניהם לוכסן, למשל {{0}}.',
  'A vector': 'וקטור',
  'A word2vec or fastText file. With none, the built-in model’s are used.':
    'קובץ של word2vec או של fastText. בלעדיו ישמשו הווקטורים של המודל המובנה.',
  'Add lattices or a lexicon': 'הוספת סריגים או לקסיקון',
  'Another encoder': 'מקודד אחר',
  'Any BERT or RoBERTa that reads Hebrew, from the model hub or from a folder.':
    'כל מודל BERT או RoBERTa שקורא עברית, ממאגר המודלים או מתיקייה.',
  Both: 'שניהם',
  'Built-in model': 'המודל המובנה',
  'by {{0}}': 'מאת {{0}}',
  'Run models': 'הרצת המודלים',
  'Choose an encoder': 'בחירת מקודד',
  'Choose the folder': 'בחירת התיקייה',
  'Choose word vectors': 'בחירת וקטורי מילים',
  'Classifier and diacritizer. Needs no download.': 'מסווג ונקדן. אין צורך בהורדה.',
  'Classify with a chosen model': 'סיווג במודל לבחירה',
  Context: 'ההקשר',
  'Diacritize with a chosen model': 'ניקוד במודל לבחירה',
  'Discard the download': 'מחיקת מה שהורד',
  Download: 'הורדה',
  'Downloading a model is the only use that Magiah makes of the network, and your sentences never leave this machine. With no network, install from a folder that holds the model’s files.':
    'מגיה פונה לרשת אך ורק כדי להוריד מודל, והמשפטים שלך אינם יוצאים מן המחשב. באין רשת אפשר להתקין מתיקייה שיש בה קובצי המודל.',
  'Each word as': 'ייצוג של מילה',
  'Encoder, for the classifier': 'מקודד, לשימוש המסווג',
  'For comparison. They are not refitted as you decide, and a biLSTM takes a minute or two for each word.':
    'לצורך השוואה. הן אינן מתעדכנות לפי ההכרעות שלך, ו־biLSTM אורכת דקה או שתיים לכל מילה.',
  From: 'מקור',
  'Install from a folder': 'התקנה מתיקייה',
  Installed: 'מותקן',
  '{{0}} is installed. Run the models to get its votes.': 'המודל {{0}} הותקן. הרצת המודלים תוסיף את קולותיו.',
  'Its votes stay in the corpus. To use it again, you will have to install it again.':
    'הקולות שלו יישארו בקורפוס. כדי להשתמש בו שוב יהיה צורך להתקין אותו מחדש.',
  'Leave it empty to name the model after its folder.': 'אם השם יישאר ריק, המודל ייקרא על שם התיקייה.',
  '{{0}} licence': 'רישיון {{0}}',
  'licence on its makers’ page': 'הרישיון מפורט בדף של יוצריו',
  'Magiah comes with a model of its own. Once another is installed, “Run models” runs it too.':
    'למגיה יש מודל משלו. לאחר שמתקינים מודל נוסף, הרצת המודלים כוללת גם אותו.',
  Model: 'מודל',
  Models: 'מודלים',
  Name: 'שם',
  'Neighbouring words only': 'המילים הסמוכות בלבד',
  'Not run by the Magiah project. Installing checks it on the sample.':
    'לא הורץ במיזם מגיה. בעת ההתקנה הוא ייבדק על הקורפוס לדוגמה.',
  'Not run by the Magiah project. It passed the check on the sample.':
    'לא הורץ במיזם מגיה. הוא עבר את הבדיקה על הקורפוס לדוגמה.',
  'One of the 2020 paper’s six networks': 'אחת משש הרשתות של המאמר מ־2020',
  'Owner and name, as in {{0}}.': 'הבעלים והשם, למשל {{0}}.',
  Remove: 'הסרה',
  'Remove {{0}}?': 'להסיר את {{0}}?',
  'Resume the download': 'המשך ההורדה',
  'revision {{0}}': 'גרסה {{0}}',
  Run: 'הרצה',
  'Some model abstained, for too few analyses or labels, or a word that is not Hebrew: {{0}}':
    'אחד המודלים נמנע, כי אין די ניתוחים או תיוגים או שהמילה אינה עברית: {{0}}',
  'The best for each word': 'הטוב ביותר לכל מילה',
  'The lattices cover {{0}} of the sentences’ Hebrew words.':
    'הסריגים מכסים {{0}} מן המילים העבריות שבמשפטים.',
  'The model hub': 'מאגר המודלים',
  'The models cast {{0}} votes.': 'התקבלו {{0}} קולות מן המודלים.',
  'The models cast 1 vote.': 'התקבל קול אחד מן המודלים.',
  'The vectors cover {{0}} of the sentences’ Hebrew words.':
    'הווקטורים מכסים {{0}} מן המילים העבריות שבמשפטים.',
  'The whole sentence (biLSTM)': 'המשפט כולו (biLSTM)',
  'This network needs to know each word’s possible analyses. Add lattices or a lexicon.':
    'הרשת הזאת זקוקה לניתוחים האפשריים של כל מילה. יש להוסיף סריגים או לקסיקון.',
  'Three words on each side': 'שלוש מילים מכל צד',
  'YAP’s lattices, UniMorph tables or CoNLL-U treebanks.': 'סריגים של YAP, טבלאות UniMorph או קובצי CoNLL-U.',
};
