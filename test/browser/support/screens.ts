export const LAPTOP = { viewport: { width: 1280, height: 650 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 740, height: 360 } };
