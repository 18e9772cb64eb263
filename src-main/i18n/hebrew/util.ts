export const util = {
  '{{0}}: {{1}}': '{{0}}: {{1}}',
  'Another program has the file open': 'הקובץ פתוח בתוכנה אחרת',
  'Another program is holding the corpus locked': 'תוכנה אחרת נועלת את הקורפוס',
  '{{0}}, line {{1}}: {{2}}': '{{0}}, שורה {{1}}: {{2}}',
  'Permission is denied': 'אין הרשאה',
  'Permission is denied, or another program has the file open': 'אין הרשאה, או שהקובץ פתוח בתוכנה אחרת',
  'The corpus cannot be opened. Check its permissions and those of its folder':
    'אי אפשר לפתוח את הקורפוס. יש לבדוק את ההרשאות שלו ושל התיקייה שלו',
  'The corpus file is damaged': 'קובץ הקורפוס פגום',
  'The corpus or its folder is read-only': 'הקורפוס או התיקייה שלו מיועדים לקריאה בלבד',
  'The disk could not be read or written. It may be full, or disconnected':
    'הקריאה מן הכונן או הכתיבה אליו נכשלה. ייתכן שהוא מלא או מנותק',
  'The disk is full': 'הכונן מלא',
  'The disk is read-only': 'הכונן מיועד לקריאה בלבד',
  'The file is larger than the disk or the system allows': 'הקובץ גדול מן המותר בכונן או במערכת',
  'The name is too long': 'השם ארוך מדי',
  'There is no such file or folder': 'אין קובץ או תיקייה בשם הזה',
  'This is a folder, not a file': 'זו תיקייה, לא קובץ',
  'This is not a folder': 'זו אינה תיקייה',
  'Your quota on the disk is used up': 'מכסת האחסון שלך בכונן נוצלה עד תומה',
};
