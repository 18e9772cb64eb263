export const general = {
  'No corpus is open.': 'אין קורפוס פתוח.',
  '{{0}} exists already. Open it, or choose another name.':
    '{{0}} כבר קיים. אפשר לפתוח אותו או לבחור שם אחר.',
  '{{0}}: {{1}}': '{{0}}: {{1}}',
  '{{0}}, line {{1}}: {{2}}': '{{0}}, שורה {{1}}: {{2}}',
  'There is no such file or folder': 'אין קובץ או תיקייה בשם הזה',
  'This is not a folder': 'זו אינה תיקייה',
  'This is a folder, not a file': 'זו תיקייה, לא קובץ',
  'Permission is denied': 'אין הרשאה',
  'Permission is denied, or another program has the file open': 'אין הרשאה, או שהקובץ פתוח בתוכנה אחרת',
  'Another program has the file open': 'הקובץ פתוח בתוכנה אחרת',
  'The disk is read-only': 'הכונן מיועד לקריאה בלבד',
  'The disk is full': 'הכונן מלא',
  'The name is too long': 'השם ארוך מדי',
  'Another program is holding the corpus locked': 'תוכנה אחרת נועלת את הקורפוס',
  'The corpus cannot be opened. Check its permissions and those of its folder':
    'אי אפשר לפתוח את הקורפוס. יש לבדוק את ההרשאות שלו ושל התיקייה שלו',
  'The corpus or its folder is read-only': 'הקורפוס או התיקייה שלו מיועדים לקריאה בלבד',
  'The corpus file is damaged': 'קובץ הקורפוס פגום',
  'The disk could not be read or written. It may be full, or disconnected':
    'הקריאה מן הכונן או הכתיבה אליו נכשלה. ייתכן שהוא מלא או מנותק',
  'Your quota on the disk is used up': 'מכסת האחסון שלך בכונן נוצלה עד תומה',
  'The file is larger than the disk or the system allows': 'הקובץ גדול מן המותר בכונן או במערכת',
};
