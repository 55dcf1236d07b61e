import { screenTexts } from "../../messages";
import type english from "../../messages/en/site";

export const texts = screenTexts<typeof english>((tag) => require(`../../messages/${tag}/site.ts`));
