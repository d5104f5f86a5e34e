#include "engine/modes/daily_pictures.h"

#include "engine/rules/names.h"

namespace quadwell {

Board dailyPicture(int index)
{
    // clang-format off
    static const std::array<std::vector<std::string>, kDailyPictures> pictures{{
        // A heart
        {"..ZZ..ZZ..",
         ".ZZZZZZZZ.",
         ".ZZZZZZZZ.",
         ".ZZZZZZZZ.",
         "..ZZZZZZ..",
         "...ZZZZ...",
         "....ZZ...."},
        // A house
        {"....ZZ....",
         "...ZZZZ...",
         "..ZZZZZZ..",
         ".ZZZZZZZZ.",
         "..OOOOOO..",
         "..OIOOIO..",
         "..OOLLOO..",
         "..OOLLOO.."},
        // A fir
        {"....SS....",
         "...SSSS...",
         "..SSSSSS..",
         "...SSSS...",
         "..SSSSSS..",
         ".SSSSSSSS.",
         "....LL....",
         "....LL...."},
        // A boat
        {"....I.....",
         "....II....",
         "....III...",
         "....IIII..",
         "....X.....",
         "LLLLLLLLL.",
         ".LLLLLLL..",
         "..LLLLL..."},
        // A face
        {"...OOOO...",
         "..OOOOOO..",
         ".OOJOOJOO.",
         ".OOOOOOOO.",
         ".OZOOOOZO.",
         ".OOZZZZOO.",
         "..OOOOOO..",
         "...OOOO..."},
        // A mushroom
        {"...ZZZZ...",
         "..ZXZZZZ..",
         ".ZZZZZXZZ.",
         ".ZZXZZZZZ.",
         "...OOOO...",
         "...OOOO...",
         ".SSOOOOSS."},
        // A crown
        {".O..OO..O.",
         ".O..OO..O.",
         ".OO.OO.OO.",
         ".OOOOOOOO.",
         ".OZOJJOZO.",
         ".OOOOOOOO.",
         ".LLLLLLLL."},
        // A fish
        {".....LL...",
         "L..LLLLL..",
         "LL.LLLLJL.",
         "LLLLLLLLL.",
         "LL.LLLLLL.",
         "L..LLLLL..",
         ".....LL..."},
        // A cake
        {"...O..O...",
         "...I..I...",
         "...I..I...",
         "..TTTTTT..",
         "..LLLLLL..",
         ".TTTTTTTT.",
         ".LLLLLLLL.",
         ".LLLLLLLL."},
        // A rocket
        {"....ZZ....",
         "...ZZZZ...",
         "...XXXX...",
         "...XIIX...",
         "...XXXX...",
         "..JXXXXJ..",
         ".JJXXXXJJ.",
         ".J..LL..J."},
    }};
    // clang-format on
    return parseBoard(pictures[index]).value_or(Board());
}

} // namespace quadwell
