<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi">
<context>
    <name>BadgeWords</name>
    <message>
        <source>First Line</source>
        <translation>Hàng đầu tiên</translation>
    </message>
    <message>
        <source>Clear a line.</source>
        <translation>Xóa một hàng.</translation>
    </message>
    <message>
        <source>Two at Once</source>
        <translation>Một công đôi việc</translation>
    </message>
    <message>
        <source>Clear 2 lines with one piece.</source>
        <translation>Xóa 2 hàng bằng một khối.</translation>
    </message>
    <message>
        <source>Warmed Up</source>
        <translation>Khởi động</translation>
    </message>
    <message>
        <source>Clear 10 lines in one game.</source>
        <translation>Xóa 10 hàng trong một ván.</translation>
    </message>
    <message>
        <source>Three at Once</source>
        <translation>Ba hàng một lúc</translation>
    </message>
    <message>
        <source>Clear 3 lines with one piece.</source>
        <translation>Xóa 3 hàng bằng một khối.</translation>
    </message>
    <message>
        <source>First Quad</source>
        <translation>Quad đầu tay</translation>
    </message>
    <message>
        <source>Clear four lines with one piece.</source>
        <translation>Xóa bốn hàng bằng một khối.</translation>
    </message>
    <message>
        <source>Today’s the Day</source>
        <translation>Chính là hôm nay</translation>
    </message>
    <message>
        <source>Complete a daily challenge.</source>
        <translation>Hoàn thành một thử thách ngày.</translation>
    </message>
    <message>
        <source>One More Game</source>
        <translation>Thêm ván nữa</translation>
    </message>
    <message>
        <source>Play 10 games.</source>
        <translation>Chơi 10 ván.</translation>
    </message>
    <message>
        <source>On a Roll</source>
        <translation>Đang vào guồng</translation>
    </message>
    <message>
        <source>Clear lines with 3 pieces in a row.</source>
        <translation>Xóa hàng bằng 3 khối liên tiếp.</translation>
    </message>
    <message>
        <source>Over the Line</source>
        <translation>Về đích</translation>
    </message>
    <message>
        <source>Finish a Sprint.</source>
        <translation>Hoàn thành một ván Nước rút.</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Thấy ánh sáng</translation>
    </message>
    <message>
        <source>Finish a Dig.</source>
        <translation>Hoàn thành một ván Đào.</translation>
    </message>
    <message>
        <source>First Win</source>
        <translation>Trận thắng đầu</translation>
    </message>
    <message>
        <source>Beat a bot.</source>
        <translation>Thắng một bot.</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Nhà thám hiểm</translation>
    </message>
    <message>
        <source>Play 5 different modes.</source>
        <translation>Chơi 5 chế độ khác nhau.</translation>
    </message>
    <message>
        <source>High Scorer</source>
        <translation>Tay săn điểm</translation>
    </message>
    <message>
        <source>Score 20,000 points in one game.</source>
        <translation>Ghi 20.000 điểm trong một ván.</translation>
    </message>
    <message>
        <source>Back Again</source>
        <translation>Lại là tôi</translation>
    </message>
    <message>
        <source>Complete the daily challenge 3 days in a row.</source>
        <translation>Hoàn thành thử thách ngày 3 ngày liền.</translation>
    </message>
    <message>
        <source>Back to Back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>Make two quads or T-spin clears with no other clear between.</source>
        <translation>Xóa hàng bằng quad hoặc T-spin hai lần liền, không xen kiểu xóa khác.</translation>
    </message>
    <message>
        <source>First Twist</source>
        <translation>Cú xoáy đầu tiên</translation>
    </message>
    <message>
        <source>Make a T-spin.</source>
        <translation>Thực hiện một T-spin.</translation>
    </message>
    <message>
        <source>Bricklayer</source>
        <translation>Thợ xây</translation>
    </message>
    <message>
        <source>Clear 1,000 lines in all.</source>
        <translation>Xóa tổng cộng 1.000 hàng.</translation>
    </message>
    <message>
        <source>The Distance</source>
        <translation>Đường dài</translation>
    </message>
    <message>
        <source>Finish a Marathon.</source>
        <translation>Hoàn thành một ván Marathon.</translation>
    </message>
    <message>
        <source>Light Touch</source>
        <translation>Nhẹ tay</translation>
    </message>
    <message>
        <source>Clear 10 lines in a row without a finesse fault.</source>
        <translation>Xóa 10 hàng liền không mắc lỗi finesse.</translation>
    </message>
    <message>
        <source>A Full Week</source>
        <translation>Trọn một tuần</translation>
    </message>
    <message>
        <source>Complete the daily challenge 7 days in a row.</source>
        <translation>Hoàn thành thử thách ngày 7 ngày liền.</translation>
    </message>
    <message>
        <source>Double Twist</source>
        <translation>Xoáy đôi</translation>
    </message>
    <message>
        <source>Clear 2 lines with a T-spin.</source>
        <translation>Xóa 2 hàng bằng T-spin.</translation>
    </message>
    <message>
        <source>Well Keeper</source>
        <translation>Người giữ giếng</translation>
    </message>
    <message>
        <source>Make 100 quads in all.</source>
        <translation>Đạt tổng cộng 100 quad.</translation>
    </message>
    <message>
        <source>Quick Hands</source>
        <translation>Nhanh tay</translation>
    </message>
    <message>
        <source>Finish a 40-line Sprint in under two minutes.</source>
        <translation>Xong Nước rút 40 hàng dưới hai phút.</translation>
    </message>
    <message>
        <source>Contender</source>
        <translation>Kẻ thách đấu</translation>
    </message>
    <message>
        <source>Beat the bot at level 3 or above.</source>
        <translation>Thắng bot cấp 3 trở lên.</translation>
    </message>
    <message>
        <source>Old School</source>
        <translation>Hoài cổ</translation>
    </message>
    <message>
        <source>Clear 100 lines in one Classic game.</source>
        <translation>Xóa 100 hàng trong một ván Cổ điển.</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>Không thể cản</translation>
    </message>
    <message>
        <source>Clear lines with 7 pieces in a row.</source>
        <translation>Xóa hàng bằng 7 khối liên tiếp.</translation>
    </message>
    <message>
        <source>Bedrock</source>
        <translation>Chạm đáy</translation>
    </message>
    <message>
        <source>Finish a Dig of 100 rows.</source>
        <translation>Hoàn thành một ván Đào 100 hàng.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Khách quen</translation>
    </message>
    <message>
        <source>Complete 30 daily challenges.</source>
        <translation>Hoàn thành 30 thử thách ngày.</translation>
    </message>
    <message>
        <source>Triple Twist</source>
        <translation>Xoáy ba</translation>
    </message>
    <message>
        <source>Clear 3 lines with a T-spin.</source>
        <translation>Xóa 3 hàng bằng T-spin.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Tia chớp</translation>
    </message>
    <message>
        <source>Finish a 40-line Sprint in under a minute.</source>
        <translation>Xong Nước rút 40 hàng dưới một phút.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Nhà vô địch</translation>
    </message>
    <message>
        <source>Beat the bot at level 5.</source>
        <translation>Thắng bot cấp 5.</translation>
    </message>
    <message>
        <source>Perfect Clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>Leave the well completely empty.</source>
        <translation>Dọn sạch toàn bộ bảng.</translation>
    </message>
</context>
<context>
    <name>Bindings</name>
    <message>
        <source>Move left</source>
        <translation>Sang trái</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Sang phải</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Rơi nhanh</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Thả ngay</translation>
    </message>
    <message>
        <source>Turn right</source>
        <comment>rotate clockwise</comment>
        <translation>Xoay phải</translation>
    </message>
    <message>
        <source>Turn left</source>
        <comment>rotate anticlockwise</comment>
        <translation>Xoay trái</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Xoay 180°</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Giữ khối</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Tạm dừng</translation>
    </message>
    <message>
        <source>Restart (long press)</source>
        <translation>Chơi lại (nhấn lâu)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Gợi ý</translation>
    </message>
    <message>
        <source>Perfect clear?</source>
        <translation>Perfect clear?</translation>
    </message>
</context>
<context>
    <name>BotCommand</name>
    <message>
        <source>The command is empty.</source>
        <translation>Lệnh đang để trống.</translation>
    </message>
    <message>
        <source>There is no program &quot;%1&quot; on the PATH.</source>
        <translation>Không có chương trình &quot;%1&quot; trong PATH.</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;.</source>
        <translation>Không có tệp &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder.</source>
        <translation>&quot;%1&quot; là thư mục.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not executable.</source>
        <translation>&quot;%1&quot; không phải tệp thực thi.</translation>
    </message>
    <message>
        <source>The system cannot run &quot;%1&quot; (%2). If it is a script, check its first line.</source>
        <translation>Hệ thống không chạy được &quot;%1&quot; (%2). Nếu là script, hãy kiểm tra dòng đầu tiên.</translation>
    </message>
</context>
<context>
    <name>Callouts</name>
    <message>
        <source>Back-to-back ×%1</source>
        <translation>Back-to-back ×%1</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>Bùng nổ</translation>
    </message>
    <message>
        <source>Combo ×%1</source>
        <translation>Combo ×%1</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>Tấn công %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Cấp %1</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>Kỷ lục mới</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>Đẳng %1</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>Bắt đầu!</translation>
    </message>
</context>
<context>
    <name>CoachCards</name>
    <message>
        <source>Your Habits</source>
        <translation>Thói quen của bạn</translation>
    </message>
    <message>
        <source>The three mistakes that cost you most, and a drill for each.</source>
        <translation>Ba lỗi khiến bạn thiệt nhất, kèm bài tập cho từng lỗi.</translation>
    </message>
    <message>
        <source>Your Puzzles</source>
        <translation>Câu đố của bạn</translation>
    </message>
    <message>
        <source>All done for today. The next puzzle returns on %1.</source>
        <translation>Hôm nay xong rồi. Câu đố tiếp theo trở lại vào %1.</translation>
    </message>
    <message>
        <source>No puzzles yet. In a review, choose Add to Your Puzzles.</source>
        <translation>Chưa có câu đố. Khi phân tích, hãy chọn Lưu làm câu đố.</translation>
    </message>
    <message>
        <source>Moments that you kept from reviews. Each returns less often as you learn it.</source>
        <translation>Những tình huống bạn lưu từ phần phân tích. Bạn càng thuộc, chúng càng ít lặp lại.</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Played, with Hold</source>
        <translation>Đã đi, có Giữ</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>the move that was made</comment>
        <translation>Đã đi</translation>
    </message>
    <message>
        <source>Better, with Hold</source>
        <translation>Tốt hơn, có Giữ</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Tốt hơn</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Sau đó</translation>
    </message>
</context>
<context>
    <name>ConsoleCard</name>
    <message>
        <source>%1%</source>
        <comment>a percentage</comment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Drought</source>
        <extracomment>The number of pieces since the last I piece.</extracomment>
        <translation>Chờ I</translation>
    </message>
    <message>
        <source>Burn</source>
        <extracomment>The number of lines cleared since the last quad.</extracomment>
        <translation>Đốt</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>Tỉ lệ quad</translation>
    </message>
</context>
<context>
    <name>DailyWords</name>
    <message>
        <source>One minute</source>
        <translation>Một phút</translation>
    </message>
    <message>
        <source>Clear the picture</source>
        <translation>Xóa bức hình</translation>
    </message>
    <message>
        <source>Score all you can in one minute, and last to the end.</source>
        <translation>Ghi thật nhiều điểm trong một phút, và trụ đến hết giờ.</translation>
    </message>
    <message>
        <source>Fill in around the picture until all its rows are gone.</source>
        <translation>Lấp quanh bức hình đến khi xóa hết các hàng của nó.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n ngày liền</numerusform>
        </translation>
    </message>
    <message>
        <source>Quadwell daily %1</source>
        <translation>Quadwell ngày %1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Điểm %1</translation>
    </message>
    <message numerus="yes">
        <source>Dig, %n row(s)</source>
        <translation>
            <numerusform>Đào, %n hàng</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No hold, %n line(s)</source>
        <translation>
            <numerusform>Cấm giữ, %n hàng</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>High speed, %n line(s)</source>
        <translation>
            <numerusform>Tốc độ cao, %n hàng</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fog, %n line(s)</source>
        <translation>
            <numerusform>Sương mù, %n hàng</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quad(s)</source>
        <translation>
            <numerusform>%n quad</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) of garbage as fast as you can.</source>
        <translation>
            <numerusform>Đào hết %n hàng rác nhanh nhất có thể.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s), playing every piece as it comes.</source>
        <translation>
            <numerusform>Xóa %n hàng, khối nào ra thì dùng khối đó.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %n line(s) at the speed of level %1. The best score wins.</source>
        <translation>
            <numerusform>Trụ %n hàng ở tốc độ cấp %1. Điểm cao nhất sẽ thắng.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) with one preview and no ghost piece.</source>
        <translation>
            <numerusform>Xóa %n hàng, chỉ xem trước một khối và không có bóng khối.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear four lines at once, %n time(s), as fast as you can.</source>
        <translation>
            <numerusform>Xóa bốn hàng một lúc, %n lần, nhanh nhất có thể.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeletionStrings</name>
    <message numerus="yes">
        <source>%n game(s) and replay(s), from History and the statistics</source>
        <translation>
            <numerusform>%n ván và replay, khỏi Lịch sử và thống kê</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n high score(s)</source>
        <translation>
            <numerusform>%n điểm cao</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n favorite(s)</source>
        <translation>
            <numerusform>%n ván yêu thích</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Results of %n Daily Challenge(s), which can end a streak</source>
        <translation>
            <numerusform>Kết quả của %n Thử thách ngày, có thể làm đứt chuỗi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ladder match(es), which changes the rating</source>
        <translation>
            <numerusform>%n trận leo hạng, làm thay đổi hệ số</numerusform>
        </translation>
    </message>
    <message>
        <source>Controls, settings, training progress and head-to-head wins</source>
        <translation>Phím điều khiển, cài đặt, tiến độ luyện tập và số trận thắng đối đầu</translation>
    </message>
    <message numerus="yes">
        <source>%n imported game(s)</source>
        <translation>
            <numerusform>%n ván đã nhập</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n ván dở</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n câu đố</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n saved position(s)</source>
        <translation>
            <numerusform>%n thế đã lưu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n custom opener(s)</source>
        <translation>
            <numerusform>%n khai cuộc tùy chỉnh</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrillCards</name>
    <message>
        <source>Read a bag, choose the opener that fits it, and build it.</source>
        <translation>Đọc túi khối, chọn khai cuộc phù hợp rồi xếp.</translation>
    </message>
    <message>
        <source>Which Opener Fits?</source>
        <translation>Khai cuộc nào hợp?</translation>
    </message>
    <message>
        <source>Perfect Clear in %1</source>
        <comment>the number of pieces</comment>
        <translation>Perfect Clear %1 khối</translation>
    </message>
    <message>
        <source>Skill %1 of %2</source>
        <translation>Trình độ %1/%2</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin single</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-spin double</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin triple</translation>
    </message>
</context>
<context>
    <name>ExitDialog</name>
    <message>
        <source>Resign the match?</source>
        <translation>Đầu hàng trận này?</translation>
    </message>
    <message>
        <source>A network match can&apos;t be saved. Leaving it counts as a loss.</source>
        <translation>Không thể lưu trận qua mạng. Rời trận sẽ bị tính là thua.</translation>
    </message>
    <message>
        <source>Save the game in progress?</source>
        <translation>Lưu ván đang chơi?</translation>
    </message>
    <message>
        <source>You can continue a saved game from the Home screen.</source>
        <translation>Bạn có thể chơi tiếp ván đã lưu từ trang chính.</translation>
    </message>
    <message>
        <source>Resign and Quit</source>
        <translation>Đầu hàng và thoát</translation>
    </message>
    <message>
        <source>Resign and Leave</source>
        <translation>Đầu hàng và rời đi</translation>
    </message>
    <message>
        <source>Save and Restart</source>
        <translation>Lưu và chơi lại</translation>
    </message>
    <message>
        <source>Discard and Restart</source>
        <translation>Bỏ và chơi lại</translation>
    </message>
    <message>
        <source>Save and Start New</source>
        <translation>Lưu và chơi ván mới</translation>
    </message>
    <message>
        <source>Discard and Start New</source>
        <translation>Bỏ và chơi ván mới</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Không đọc được tệp: %1</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>Tệp lớn hơn %1 MiB.</translation>
    </message>
    <message>
        <source>Could not save %1: %2</source>
        <translation>Không lưu được %1: %2</translation>
    </message>
    <message>
        <source>%1 was damaged. What could be recovered is back, and the damaged file is kept as %2.</source>
        <translation>%1 bị hỏng. Phần cứu được đã khôi phục, còn tệp hỏng được giữ với tên %2.</translation>
    </message>
</context>
<context>
    <name>FumenText</name>
    <message>
        <source>This is not a fumen: it has no &quot;v115@&quot;.</source>
        <translation>Đây không phải fumen: thiếu &quot;v115@&quot;.</translation>
    </message>
    <message>
        <source>This fumen is version %1; only 115 and 110 are supported.</source>
        <translation>Fumen này là phiên bản %1; chỉ hỗ trợ 115 và 110.</translation>
    </message>
    <message>
        <source>The fumen is damaged on page %1.</source>
        <translation>Fumen bị hỏng ở trang %1.</translation>
    </message>
    <message>
        <source>A fumen can have at most %L1 pages.</source>
        <translation>Fumen có tối đa %L1 trang.</translation>
    </message>
    <message>
        <source>The fumen is cut short on page %1.</source>
        <translation>Fumen bị cụt ở trang %1.</translation>
    </message>
    <message>
        <source>The fumen is cut short on page %1, at &quot;%2&quot;.</source>
        <translation>Fumen bị cụt ở trang %1, tại &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>A fumen can be at most 1 MiB long.</source>
        <translation>Fumen dài tối đa 1 MiB.</translation>
    </message>
    <message>
        <source>Page %1 does not fit in a fumen: it is higher than 23 rows, or its comment is too long.</source>
        <translation>Trang %1 không vừa fumen: cao quá 23 hàng, hoặc ghi chú quá dài.</translation>
    </message>
</context>
<context>
    <name>GameCharts</name>
    <message>
        <source>Every game</source>
        <translation>Từng ván</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Tốt nhất đến nay</translation>
    </message>
    <message>
        <source>Average of %1</source>
        <translation>Trung bình %1 ván</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Ván %1</translation>
    </message>
    <message>
        <source>Games each day</source>
        <translation>Số ván mỗi ngày</translation>
    </message>
</context>
<context>
    <name>GameFields</name>
    <message>
        <source>Grades, from 9 to M</source>
        <translation>Xếp đẳng, từ 9 đến M</translation>
    </message>
    <message>
        <source>Score for grade M</source>
        <translation>Điểm để lên đẳng M</translation>
    </message>
    <message>
        <source>The rows of the starting board are the first to dig.</source>
        <translation>Các hàng của bảng ban đầu được đào trước.</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>Dựa trên</translation>
    </message>
    <message>
        <source>Piece order</source>
        <translation>Thứ tự khối</translation>
    </message>
    <message>
        <source>7-bag</source>
        <translation>Túi 7 khối</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Ngẫu nhiên</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Điểm</translation>
    </message>
    <message>
        <source>One a line</source>
        <translation>Mỗi hàng một điểm</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>Xem trước</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Giữ khối</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spin</translation>
    </message>
    <message>
        <source>None</source>
        <comment>spins</comment>
        <translation>Không</translation>
    </message>
    <message>
        <source>T only</source>
        <translation>Chỉ khối T</translation>
    </message>
    <message>
        <source>Every piece</source>
        <translation>Mọi khối</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Wall kick</translation>
    </message>
    <message>
        <source>Ghost piece</source>
        <translation>Bóng khối</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Trọng lực</translation>
    </message>
    <message>
        <source>None</source>
        <comment>gravity</comment>
        <translation>Không</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Không đổi</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>Tăng theo cấp</translation>
    </message>
    <message>
        <source>Rises late, with time</source>
        <translation>Tăng muộn, theo thời gian</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Tức thì</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Cấp khởi đầu</translation>
    </message>
    <message>
        <source>The console&apos;s rules bring their own speeds and delays.</source>
        <translation>Luật console có tốc độ và độ trễ riêng.</translation>
    </message>
    <message>
        <source>Speed stops rising at level</source>
        <translation>Ngừng tăng tốc ở cấp</translation>
    </message>
    <message>
        <source>The level also rises each minute</source>
        <translation>Cấp cũng tăng mỗi phút</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Số cột</translation>
    </message>
    <message>
        <source>The stack turns invisible</source>
        <translation>Chồng gạch tàng hình</translation>
    </message>
    <message>
        <source>A piece can be seen for</source>
        <translation>Khối hiện trong</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>A race to dig brings its own garbage.</source>
        <translation>Đua đào đã có rác riêng.</translation>
    </message>
    <message>
        <source>Garbage comes in waves</source>
        <translation>Rác đến theo đợt</translation>
    </message>
    <message>
        <source>Time between waves</source>
        <translation>Thời gian giữa hai đợt</translation>
    </message>
    <message>
        <source>Rows in a wave</source>
        <translation>Số hàng mỗi đợt</translation>
    </message>
    <message>
        <source>Each wave comes sooner by</source>
        <translation>Mỗi đợt đến sớm thêm</translation>
    </message>
    <message>
        <source>Warning before it can enter</source>
        <translation>Báo trước khi rác vào</translation>
    </message>
    <message>
        <source>A wave waits until a piece locks without clearing. Until then an attack cancels it.</source>
        <translation>Đợt rác chờ đến khi có khối khóa mà không xóa hàng. Trước đó, tấn công sẽ hóa giải nó.</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Điểm cao</translation>
    </message>
    <message>
        <source>Score in a set time</source>
        <translation>Ghi điểm theo giờ</translation>
    </message>
    <message>
        <source>Score in set lines</source>
        <translation>Ghi điểm theo số hàng</translation>
    </message>
    <message>
        <source>Race to clear lines</source>
        <translation>Đua xóa hàng</translation>
    </message>
    <message>
        <source>Race to make quads</source>
        <translation>Đua quad</translation>
    </message>
    <message>
        <source>Race to dig</source>
        <translation>Đua đào</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Sống sót</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Số giây</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Số quad</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Số hàng</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>Độ trễ khóa</translation>
    </message>
    <message>
        <source>Pause before each piece</source>
        <translation>Nghỉ trước mỗi khối</translation>
    </message>
    <message>
        <source>Extra pause after a clear</source>
        <translation>Nghỉ thêm sau khi xóa</translation>
    </message>
    <message>
        <source>Each level shortens these by</source>
        <translation>Mỗi cấp rút ngắn đi</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>This is not a Quadwell game.</source>
        <translation>Đây không phải trò chơi Quadwell.</translation>
    </message>
    <message>
        <source>The goal and the ranking do not go together.</source>
        <translation>Mục tiêu và cách xếp hạng không khớp nhau.</translation>
    </message>
    <message>
        <source>A game must end when the well is full.</source>
        <translation>Ván chơi phải kết thúc khi bảng đầy.</translation>
    </message>
    <message>
        <source>The starting board is higher than %1 rows.</source>
        <translation>Bảng ban đầu cao quá %1 hàng.</translation>
    </message>
    <message>
        <source>The starting board has a full row. Leave a gap in it.</source>
        <translation>Bảng ban đầu có một hàng đầy. Hãy chừa một ô trống.</translation>
    </message>
    <message>
        <source>A game of digging cannot have timed garbage.</source>
        <translation>Trò đào không thể có rác theo giờ.</translation>
    </message>
    <message>
        <source>Without gravity anyone could last for ever. Choose another goal, or let pieces fall.</source>
        <translation>Không có trọng lực thì ai cũng trụ được mãi. Hãy chọn mục tiêu khác, hoặc cho khối rơi.</translation>
    </message>
    <message numerus="yes">
        <source>“board” has %n row(s), but can have at most %1.</source>
        <translation>
            <numerusform>“board” có %n hàng, nhưng chỉ được tối đa %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>ten of the characters %1 in quotes</source>
        <translation>mười ký tự trong số %1, đặt trong ngoặc kép</translation>
    </message>
    <message>
        <source>1 to %1 of the characters %2 in quotes</source>
        <translation>từ 1 đến %1 ký tự trong số %2, đặt trong ngoặc kép</translation>
    </message>
    <message>
        <source>whole seconds written in milliseconds, from 1000 to 1000000000 (90 seconds is 90000)</source>
        <translation>số giây nguyên viết bằng mili giây, từ 1000 đến 1000000000 (90 giây là 90000)</translation>
    </message>
    <message>
        <source>empty, or have either “lines” or “time”, when “ranking” is &quot;score&quot;</source>
        <translation>đối tượng rỗng, hoặc có một trong hai “lines” và “time”, khi “ranking” là &quot;score&quot;</translation>
    </message>
    <message>
        <source>an object with one of “lines”, “quads” and “dig” when “ranking” is &quot;time&quot;</source>
        <translation>đối tượng có một trong “lines”, “quads” và “dig” khi “ranking” là &quot;time&quot;</translation>
    </message>
    <message>
        <source>empty when “ranking” is &quot;lasting&quot;</source>
        <translation>đối tượng rỗng khi “ranking” là &quot;lasting&quot;</translation>
    </message>
    <message>
        <source>Row %1 from the bottom of “board” is full, but must have an empty cell in columns %2 to %3.</source>
        <translation>Hàng %1 tính từ dưới lên của “board” đã đầy, nhưng phải có một ô trống trong các cột từ %2 đến %3.</translation>
    </message>
    <message>
        <source>%1 when the goal is to dig</source>
        <translation>%1 khi mục tiêu là đào</translation>
    </message>
    <message>
        <source>true when “ranking” is &quot;lasting&quot;</source>
        <translation>true khi “ranking” là &quot;lasting&quot;</translation>
    </message>
    <message>
        <source>“name” is missing or empty. The game needs a name.</source>
        <translation>“name” bị thiếu hoặc để trống. Trò chơi cần có tên.</translation>
    </message>
    <message>
        <source>“version” is %1, which needs a newer version of Quadwell.</source>
        <translation>“version” là %1, nên cần Quadwell bản mới hơn.</translation>
    </message>
    <message>
        <source>“name” is %1, which has an unreadable character. Save the file as UTF-8.</source>
        <translation>“name” là %1, có ký tự không đọc được. Hãy lưu tệp dạng UTF-8.</translation>
    </message>
</context>
<context>
    <name>GameJournal</name>
    <message>
        <source>This game is open in another Quadwell window.</source>
        <translation>Ván này đang mở trong một cửa sổ Quadwell khác.</translation>
    </message>
    <message>
        <source>This game was finished or deleted in another Quadwell window.</source>
        <translation>Ván này đã được chơi xong hoặc bị xóa trong một cửa sổ Quadwell khác.</translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>The game of %1 does not match the file&apos;s totals (%2: %3 instead of %4).</source>
        <translation>Ván của %1 không khớp số liệu tổng trong tệp (%2: %3 thay vì %4).</translation>
    </message>
    <message>
        <source>The game of %1 does not match the file&apos;s final board.</source>
        <translation>Ván của %1 không khớp bảng cuối trong tệp.</translation>
    </message>
    <message>
        <source>Its players have different seeds or options.</source>
        <translation>Các người chơi có seed hoặc tùy chọn khác nhau.</translation>
    </message>
    <message>
        <source>It plays differently under Quadwell&apos;s rules.</source>
        <translation>Ván diễn ra khác đi theo luật của Quadwell.</translation>
    </message>
</context>
<context>
    <name>ImportedRows</name>
    <message>
        <source>%1 vs %2 · Round %3</source>
        <translation>%1 vs %2 · Hiệp %3</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>%1 is from a newer version of Quadwell, so changes are not saved to it.</source>
        <translation>%1 thuộc Quadwell bản mới hơn, nên thay đổi sẽ không được lưu vào đó.</translation>
    </message>
    <message>
        <source>Another copy of Quadwell is using it.</source>
        <translation>Một Quadwell khác đang dùng tệp này.</translation>
    </message>
    <message>
        <source>%1 was missing and has been restored from its copy.</source>
        <translation>%1 bị mất và đã được khôi phục từ bản sao.</translation>
    </message>
    <message>
        <source>%1 was not saved as UTF-8, so some letters could not be read. The original is kept as %2.</source>
        <translation>%1 không được lưu dạng UTF-8 nên vài chữ không đọc được. Bản gốc được giữ với tên %2.</translation>
    </message>
    <message>
        <source>The disk is full or the folder is read-only.</source>
        <translation>Ổ đĩa đầy hoặc thư mục chỉ cho đọc.</translation>
    </message>
</context>
<context>
    <name>JsonFields</name>
    <message>
        <source>The field %1 is misspelled or needs a newer version of Quadwell.</source>
        <translation>Trường %1 bị viết sai hoặc cần Quadwell bản mới hơn.</translation>
    </message>
    <message numerus="yes">
        <source>a list of %n whole number(s) from 0 to %1</source>
        <translation>
            <numerusform>danh sách gồm %n số nguyên từ 0 đến %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JsonInput</name>
    <message>
        <source>The file is empty.</source>
        <translation>Tệp trống.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON (%2).</source>
        <translation>Dòng %1 không phải JSON hợp lệ (%2).</translation>
    </message>
    <message>
        <source>“%1” is missing. It must be %2.</source>
        <translation>Thiếu “%1”. Giá trị phải là %2.</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be %3.</source>
        <translation>“%1” là %2, nhưng phải là %3.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>số nguyên từ %1 đến %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>số từ %1 đến %2</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>một trong các giá trị: %1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true hoặc false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>văn bản trong ngoặc kép</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>đối tượng trong ngoặc nhọn</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>danh sách trong ngoặc vuông</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Left %1</source>
        <comment>Shift, Ctrl or Alt; keep it short</comment>
        <translation>%1 trái</translation>
    </message>
    <message>
        <source>Right %1</source>
        <comment>Shift, Ctrl or Alt; keep it short</comment>
        <translation>%1 phải</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Flat stacking</source>
        <translation>Xếp phẳng</translation>
    </message>
    <message>
        <source>A flat stack without covered gaps has room for any piece. Place these three so that two rows clear and no gap is covered.</source>
        <translation>Chồng gạch phẳng, không có lỗ thì khối nào cũng đặt được. Đặt ba khối này để xóa hai hàng mà không bịt ô trống nào.</translation>
    </message>
    <message>
        <source>Place all the pieces so that two rows clear and no gap is covered.</source>
        <translation>Đặt hết các khối để xóa hai hàng mà không bịt ô trống nào.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Giữ khối</translation>
    </message>
    <message>
        <source>When a piece does not fit, hold it and take the next one. Clear both rows with one piece.</source>
        <translation>Khi khối không vừa, hãy giữ lại và lấy khối tiếp theo. Xóa cả hai hàng bằng một khối.</translation>
    </message>
    <message>
        <source>The first piece is in the way. Hold it, and clear the rows with the others.</source>
        <translation>Khối đầu bị vướng. Hãy giữ nó lại, rồi xóa hàng bằng các khối khác.</translation>
    </message>
    <message>
        <source>The quad</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>Leave one column open and save it for the long piece. Fill the notch, then clear four rows at once.</source>
        <translation>Chừa một cột cho khối dài. Lấp chỗ khuyết, rồi xóa bốn hàng một lúc.</translation>
    </message>
    <message>
        <source>Fill all but the open column, then clear four rows with the long piece.</source>
        <translation>Lấp hết trừ cột đang chừa, rồi xóa bốn hàng bằng khối dài.</translation>
    </message>
    <message>
        <source>Tucks</source>
        <translation>Luồn khối</translation>
    </message>
    <message>
        <source>A piece can still slide for a moment after a soft drop. Tuck the first square under the ledge, then clear both rows.</source>
        <translation>Sau khi rơi nhanh, khối vẫn trượt được một lúc. Luồn khối vuông đầu tiên xuống dưới mái, rồi xóa cả hai hàng.</translation>
    </message>
    <message>
        <source>Soft-drop, then slide the piece under the ledge. Leave no gap.</source>
        <translation>Cho rơi nhanh, rồi trượt khối vào dưới mái. Đừng để lại lỗ.</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Wall kick</translation>
    </message>
    <message>
        <source>A piece that cannot turn in place is pushed to where it fits. Lower the long piece down the left wall and turn it there to clear a row.</source>
        <translation>Khối không xoay được tại chỗ sẽ bị đẩy sang chỗ vừa. Hạ khối dài dọc tường trái rồi xoay ở đó để xóa một hàng.</translation>
    </message>
    <message>
        <source>The same, from the other side.</source>
        <translation>Vẫn thế, nhưng từ bên kia.</translation>
    </message>
    <message>
        <source>Lower the S upright into the gap, then turn it. A kick sets it flat and clears both rows.</source>
        <translation>Dựng đứng khối S, hạ vào khe rồi xoay. Cú kick sẽ đặt nó nằm ngang và xóa cả hai hàng.</translation>
    </message>
    <message>
        <source>Floor kicks</source>
        <translation>Floor kick</translation>
    </message>
    <message>
        <source>A turn on the floor can lift a piece. Slide this one to the left under the ledge and turn it up into the pocket, leaving no gap.</source>
        <translation>Xoay trên sàn có thể nâng khối lên. Trượt khối này sang trái vào dưới mái, rồi xoay lên hốc, không để lại lỗ.</translation>
    </message>
    <message>
        <source>Fill both pockets, leaving no gap.</source>
        <translation>Lấp cả hai hốc, không để lại lỗ.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Đào rác</translation>
    </message>
    <message>
        <source>To reach a covered gap, clear the row above it and put nothing on top. Clear all three rows.</source>
        <translation>Muốn tới lỗ bị bịt, hãy xóa hàng phía trên và đừng chồng thêm lên. Xóa cả ba hàng.</translation>
    </message>
    <message>
        <source>Clear every row, from the top down. Keep the next gap open.</source>
        <translation>Xóa mọi hàng, từ trên xuống. Đừng bịt lỗ tiếp theo.</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin single</translation>
    </message>
    <message>
        <source>A T-spin is a T turned into a tight slot as its last move. Lower the T into the notch pointing right, then turn it to point down.</source>
        <translation>T-spin là xoay khối T vào khe hẹp ở động tác cuối. Hạ T vào chỗ khuyết với mũi chỉ sang phải, rồi xoay cho mũi chỉ xuống.</translation>
    </message>
    <message>
        <source>Place the first piece as the overhang, then spin the T in under it.</source>
        <translation>Đặt khối đầu làm mái, rồi xoay T vào bên dưới.</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-spin double</translation>
    </message>
    <message>
        <source>Two rows cleared by a T-spin score more than a quad. Lower the T past the overhang on its side, then turn it to point down.</source>
        <translation>Hai hàng xóa bằng T-spin được nhiều điểm hơn quad. Dựng T, hạ qua mái, rồi xoay cho mũi chỉ xuống.</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin triple</translation>
    </message>
    <message>
        <source>A kick can take a T to a slot that looks closed. Slide it flat under the overhang, then turn it right.</source>
        <translation>Cú kick có thể đưa T vào khe tưởng như kín. Trượt T nằm ngang vào dưới mái, rồi xoay phải.</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Each piece in a row that clears something adds to a combo. Clear with all three pieces.</source>
        <translation>Mỗi khối liên tiếp xóa được hàng sẽ tăng combo. Hãy xóa hàng bằng cả ba khối.</translation>
    </message>
    <message>
        <source>Clear at least one row with every piece.</source>
        <translation>Mỗi khối phải xóa ít nhất một hàng.</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>Emptying the whole well earns the biggest bonus. These three pieces fit exactly.</source>
        <translation>Dọn sạch cả bảng được thưởng lớn nhất. Ba khối này vừa khít.</translation>
    </message>
    <message>
        <source>Fit all the pieces so that the well ends empty.</source>
        <translation>Xếp hết các khối sao cho bảng sạch trơn.</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Reconnecting…</source>
        <translation>Đang kết nối lại…</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Mã</translation>
    </message>
    <message>
        <source>On the other computer, choose Network, then Join, and enter this code.</source>
        <translation>Trên máy kia, chọn “Mạng”, rồi “Vào phòng”, và nhập mã này.</translation>
    </message>
    <message>
        <source>If this game is not in the list there, its address is %1</source>
        <translation>Nếu phòng này không có trong danh sách bên đó, địa chỉ là %1</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Trận thắng</translation>
    </message>
    <message>
        <source>vs</source>
        <translation>vs</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>a player&apos;s state</comment>
        <translation>Sẵn sàng</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Chưa sẵn sàng</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Luật</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Số hiệp cần thắng</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Chấp</translation>
    </message>
    <message>
        <source>The host chooses these.</source>
        <translation>Chủ phòng chọn các mục này.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Đang chờ %1…</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>button</comment>
        <translation>Sẵn sàng</translation>
    </message>
    <message>
        <source>Remove Player</source>
        <translation>Mời ra</translation>
    </message>
    <message>
        <source>Who can join</source>
        <translation>Ai được vào</translation>
    </message>
    <message>
        <source>Local network only</source>
        <translation>Chỉ mạng cục bộ</translation>
    </message>
    <message>
        <source>Any network (VPN, internet)</source>
        <translation>Mọi mạng (VPN, internet)</translation>
    </message>
</context>
<context>
    <name>ModeOptions</name>
    <message>
        <source>Rules</source>
        <translation>Luật</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Số hiệp cần thắng</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Độ dài</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Độ khó</translation>
    </message>
    <message>
        <source>Pieces fall at half speed and wait for you. For a first game.</source>
        <translation>Khối rơi chậm một nửa và chờ bạn. Hợp cho ván đầu tiên.</translation>
    </message>
    <message>
        <source>The speed stops rising at level 5, and pieces lock slowly.</source>
        <translation>Ngừng tăng tốc ở cấp 5, và khối khóa chậm.</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>Luật chuẩn.</translation>
    </message>
    <message>
        <source>Starts at level 6.</source>
        <translation>Bắt đầu ở cấp 6.</translation>
    </message>
    <message>
        <source>Starts at level 10, with one preview and no ghost piece.</source>
        <translation>Bắt đầu ở cấp 10, chỉ xem trước một khối và không có bóng khối.</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Cấp khởi đầu</translation>
    </message>
    <message>
        <source>Versus opponent</source>
        <translation>Đối thủ</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leo hạng</translation>
    </message>
    <message>
        <source>Custom bot</source>
        <translation>Bot tùy chỉnh</translation>
    </message>
    <message>
        <source>Rung %1 of %2</source>
        <translation>Bậc %1/%2</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Tập sự</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Nghiệp dư</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Khá</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Mạnh</translation>
    </message>
    <message>
        <source>Merciless</source>
        <translation>Tàn nhẫn</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Trình độ</translation>
    </message>
    <message>
        <source>Usual: %1</source>
        <translation>Thường: %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tốc độ</translation>
    </message>
    <message>
        <source>A TBP program and its arguments</source>
        <translation>Chương trình TBP và các tham số</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Khách</translation>
    </message>
    <message>
        <source>%1 plays on the left. On the right:</source>
        <translation>%1 chơi bên trái. Bên phải:</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>Người chơi mới…</translation>
    </message>
    <message>
        <source>What is the new player&apos;s name?</source>
        <translation>Người chơi mới tên là gì?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Thêm</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Chấp</translation>
    </message>
</context>
<context>
    <name>NetworkTrouble</name>
    <message>
        <source>A part of Quadwell is missing. Install it again to play over a network. (%1)</source>
        <translation>Quadwell bị thiếu một phần. Hãy cài lại để chơi qua mạng. (%1)</translation>
    </message>
    <message>
        <source>Port %1 is in use. Close the other game on this computer, or choose another port.</source>
        <translation>Cổng %1 đang được dùng. Hãy đóng trò chơi kia trên máy này, hoặc chọn cổng khác.</translation>
    </message>
    <message>
        <source>This computer cannot host. Check its network connection and address. (%1)</source>
        <translation>Máy này không tạo được phòng. Hãy kiểm tra kết nối mạng và địa chỉ của máy. (%1)</translation>
    </message>
    <message>
        <source>Nobody is hosting at %1. Check the address, that both computers are on the same network, and that the host&apos;s firewall lets Quadwell in.</source>
        <translation>Không có phòng nào ở %1. Hãy kiểm tra địa chỉ, xem hai máy có cùng mạng không, và tường lửa của chủ phòng có cho phép Quadwell không.</translation>
    </message>
    <message>
        <source>The other computer has another version of Quadwell. Update both to the newest.</source>
        <translation>Máy kia dùng Quadwell bản khác. Hãy cập nhật cả hai lên bản mới nhất.</translation>
    </message>
    <message>
        <source>That game is full. Wait until its host is free, or host one yourself.</source>
        <translation>Phòng đó đã đầy. Hãy chờ chủ phòng rảnh, hoặc tự tạo phòng.</translation>
    </message>
    <message>
        <source>That is the wrong code. Ask the host for the one on their screen.</source>
        <translation>Sai mã. Hãy hỏi chủ phòng mã trên màn hình của họ.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong codes. Try again in %Ln second(s).</source>
        <translation>
            <numerusform>Sai mã quá nhiều lần. Thử lại sau %Ln giây.</numerusform>
        </translation>
    </message>
    <message>
        <source>The other player has left. Host or join again to play on.</source>
        <translation>Người chơi kia đã rời đi. Hãy tạo hoặc vào phòng lại để chơi tiếp.</translation>
    </message>
    <message>
        <source>The connection was lost. Check the network, then host or join again.</source>
        <translation>Đã mất kết nối. Hãy kiểm tra mạng, rồi tạo hoặc vào phòng lại.</translation>
    </message>
    <message>
        <source>The match has taken too long, or stood still too often. Host or join again to play on.</source>
        <translation>Trận đấu quá lâu, hoặc bị ngưng quá nhiều lần. Hãy tạo hoặc vào phòng lại để chơi tiếp.</translation>
    </message>
    <message>
        <source>The other computer sent something against the rules. Update both to the newest Quadwell, and try again.</source>
        <translation>Máy kia đã gửi dữ liệu trái luật. Hãy cập nhật cả hai lên Quadwell mới nhất rồi thử lại.</translation>
    </message>
    <message>
        <source>%1 did not answer in time. The network may be slow, or a firewall may be blocking Quadwell. Check the address and try again.</source>
        <translation>%1 không phản hồi kịp. Có thể mạng chậm, hoặc tường lửa đang chặn Quadwell. Hãy kiểm tra địa chỉ rồi thử lại.</translation>
    </message>
    <message>
        <source>Could not set up a secure connection to %1. Check the address and the code, and try again.</source>
        <translation>Không thiết lập được kết nối bảo mật tới %1. Hãy kiểm tra địa chỉ và mã rồi thử lại.</translation>
    </message>
    <message>
        <source>The host only accepts players on its local network. Connect to that network, or ask the host to allow other networks.</source>
        <translation>Chủ phòng chỉ nhận người chơi trong mạng cục bộ của họ. Hãy kết nối vào mạng đó, hoặc nhờ chủ phòng cho phép mạng khác.</translation>
    </message>
    <message>
        <source>The host removed you from the lobby.</source>
        <translation>Chủ phòng đã mời bạn ra khỏi phòng chờ.</translation>
    </message>
</context>
<context>
    <name>Opener</name>
    <message>
        <source>TKI</source>
        <translation>TKI</translation>
    </message>
    <message>
        <source>A T-spin double from the very first bag, which leaves a flat stack to play on. Choose it when the I comes early.</source>
        <translation>T-spin double ngay từ túi đầu, để lại mặt phẳng dễ chơi tiếp. Chọn khi khối I ra sớm.</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Perfect Clear Opener</translation>
    </message>
    <message>
        <source>Two blocks leave a gap that the second bag can usually fill, which empties the well after ten pieces. Keep the I in hold if you can, because that gives the most ways to finish.</source>
        <translation>Hai cụm gạch chừa một khoảng mà túi thứ hai thường lấp được, dọn sạch bảng sau mười khối. Nếu được, hãy giữ khối I, vì như thế có nhiều cách kết thúc nhất.</translation>
    </message>
    <message>
        <source>DT Cannon</source>
        <translation>DT Cannon</translation>
    </message>
    <message>
        <source>Two bags build a tower in which a T-spin double opens the way for a triple. It is slow to start, but almost any bag can build it.</source>
        <translation>Hai túi dựng một tòa tháp, trong đó T-spin double mở đường cho triple. Khởi đầu chậm, nhưng hầu như túi nào cũng xếp được.</translation>
    </message>
    <message>
        <source>MKO</source>
        <translation>MKO</translation>
    </message>
    <message>
        <source>A low, solid first bag with a slot that one S or Z turns into a T-spin double. It commits you to little, so you can answer what the opponent does.</source>
        <translation>Túi đầu thấp và chắc, có khe chỉ cần một khối S hoặc Z là thành T-spin double. Ít ràng buộc, nên bạn dễ ứng biến theo đối thủ.</translation>
    </message>
    <message>
        <source>Albatross Special</source>
        <translation>Albatross Special</translation>
    </message>
    <message>
        <source>A T-spin double above the floor leaves the base for a triple in the second bag. It attacks early and twice, and wants the O soon.</source>
        <translation>T-spin double trên cao để lại nền cho triple ở túi thứ hai. Tấn công sớm, hai lần, và cần khối O ra sớm.</translation>
    </message>
    <message>
        <source>Hachispin</source>
        <translation>Hachispin</translation>
    </message>
    <message>
        <source>A T-spin single in the first bag starts back-to-back for a triple in the second. Choose it when the O comes early.</source>
        <translation>T-spin single ở túi đầu mở back-to-back cho triple ở túi thứ hai. Chọn khi khối O ra sớm.</translation>
    </message>
    <message>
        <source>Pelican</source>
        <translation>Pelican</translation>
    </message>
    <message>
        <source>A raised T-spin double from the first bag, for orders that do not suit TKI. It leaves two hollows to fill as you play on.</source>
        <translation>T-spin double trên cao từ túi đầu, dành cho thứ tự không hợp với TKI. Để lại hai chỗ trũng để lấp dần.</translation>
    </message>
    <message>
        <source>Number One</source>
        <translation>Number One</translation>
    </message>
    <message>
        <source>A raised T-spin double from the first bag, with the I lying on the J. Few bags build it, so keep it for when nothing else fits.</source>
        <translation>T-spin double trên cao từ túi đầu, với khối I nằm trên J. Ít túi xếp được, nên hãy dùng khi không còn cách khác.</translation>
    </message>
    <message>
        <source>Grace System</source>
        <translation>Grace System</translation>
    </message>
    <message>
        <source>Six pieces make a block and leave a square, which the held T and the second bag fill for a perfect clear. Few bags build it, but it rarely fails once it stands.</source>
        <translation>Sáu khối tạo một cụm và chừa một ô vuông, để khối T đang giữ và túi thứ hai lấp thành perfect clear. Ít túi xếp được, nhưng đã xếp xong thì hiếm khi hỏng.</translation>
    </message>
    <message>
        <source>SDPC</source>
        <translation>SDPC</translation>
    </message>
    <message>
        <source>A T-spin single and then a double, one in each bag. What is left is shaped for a perfect clear in the third.</source>
        <translation>T-spin single rồi double, mỗi túi một cú. Phần còn lại sẵn hình cho perfect clear ở túi thứ ba.</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2</source>
        <translation>Mountainous Stacking 2</translation>
    </message>
    <message>
        <source>Every first bag builds it on one side or the other, and the second adds a T-spin triple. A double or a perfect clear can follow.</source>
        <translation>Túi đầu nào cũng xếp được ở một trong hai bên, và túi thứ hai thêm T-spin triple. Có thể nối tiếp bằng double hoặc perfect clear.</translation>
    </message>
    <message>
        <source>Mountainous Stacking 1</source>
        <translation>Mountainous Stacking 1</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, on a base with the I lying flat. Keep the J in hold until the first bag stands.</source>
        <translation>T-spin triple ở túi thứ hai, trên nền có khối I nằm ngang. Giữ khối J đến khi xếp xong túi đầu.</translation>
    </message>
    <message>
        <source>Honey Cup</source>
        <translation>Honey Cup</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a low base that is quick to lay. It leaves a good chance of a perfect clear in the third.</source>
        <translation>T-spin triple ở túi thứ hai, từ nền thấp xếp rất nhanh. Nhiều cơ hội perfect clear ở túi thứ ba.</translation>
    </message>
    <message>
        <source>Stray Cannon</source>
        <translation>Stray Cannon</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a base that nine bags in ten can build. The Z waits in hold until the first bag stands.</source>
        <translation>T-spin triple ở túi thứ hai, từ nền mà mười túi thì chín túi xếp được. Giữ khối Z đến khi xếp xong túi đầu.</translation>
    </message>
    <message>
        <source>Gamushiro</source>
        <translation>Gamushiro</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a base that every bag can build. The held L and the next one stand together at the wall.</source>
        <translation>T-spin triple ở túi thứ hai, từ nền mà túi nào cũng xếp được. Khối L đang giữ và khối L kế tiếp cùng đứng sát tường.</translation>
    </message>
    <message>
        <source>BT Cannon</source>
        <translation>BT Cannon</translation>
    </message>
    <message>
        <source>Like the DT Cannon, it scores a T-spin double and then a triple through the same opening. Every first bag builds it in one of its fills.</source>
        <translation>Giống DT Cannon, ghi T-spin double rồi triple qua cùng một lối vào. Túi đầu nào cũng xếp được một biến thể của nó.</translation>
    </message>
</context>
<context>
    <name>OwnOpeners</name>
    <message>
        <source>No bags were found that build this setup, even with hold.</source>
        <translation>Không tìm được túi nào xếp được thế này, kể cả khi giữ khối.</translation>
    </message>
    <message>
        <source>This fumen shows no pieces to place.</source>
        <translation>Fumen này không có khối nào để đặt.</translation>
    </message>
    <message>
        <source>This setup has too many pieces. The most is %1.</source>
        <translation>Thế này có quá nhiều khối. Tối đa là %1.</translation>
    </message>
    <message>
        <source>Some coloured cells in this fumen do not form the piece of their colour.</source>
        <translation>Vài ô màu trong fumen này không tạo thành khối đúng với màu đó.</translation>
    </message>
    <message>
        <source>This setup can be filled in too many ways. Paste fewer pages.</source>
        <translation>Thế này có quá nhiều cách xếp. Hãy dán ít trang hơn.</translation>
    </message>
    <message numerus="yes">
        <source>This fumen shows %n setup(s), but can have at most %1. Paste fewer pages.</source>
        <translation>
            <numerusform>Fumen này có %n thế, nhưng chỉ được tối đa %1. Hãy dán ít trang hơn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This setup is %n row(s) high, but can be at most %1.</source>
        <translation>
            <numerusform>Thế này cao %n hàng, nhưng chỉ được tối đa %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OwnOptions</name>
    <message>
        <source>Edit</source>
        <translation>Sửa</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>Sửa bản sao</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Chia sẻ…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Delete %1?
Its scores and replays are kept.</source>
        <translation>Xóa %1?
Điểm và replay vẫn được giữ.</translation>
    </message>
    <message>
        <source>Open a Shared Game…</source>
        <translation>Mở trò được chia sẻ…</translation>
    </message>
    <message>
        <source>%1 waits in the editor, not yet saved.</source>
        <translation>%1 đang chờ trong trình tạo, chưa lưu.</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>Làm lại từ đầu</translation>
    </message>
    <message>
        <source>Discard the unsaved changes to %1?</source>
        <translation>Bỏ các thay đổi chưa lưu của %1?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Bỏ thay đổi</translation>
    </message>
</context>
<context>
    <name>OwnWords</name>
    <message>
        <source>Survival</source>
        <translation>Sinh tồn</translation>
    </message>
    <message>
        <source>Garbage rises ever faster. How long can you keep it down?</source>
        <translation>Rác dâng ngày càng nhanh. Bạn cầm cự được bao lâu?</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Bậc thầy</translation>
    </message>
    <message>
        <source>Pieces land at once. Slide them home and climb from grade 9 to M.</source>
        <translation>Khối chạm đáy tức thì. Trượt vào đúng chỗ và leo từ đẳng 9 lên M.</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Tàng hình</translation>
    </message>
    <message>
        <source>The stack fades from sight. Only a clear lights it up again.</source>
        <translation>Chồng gạch mờ dần. Chỉ khi xóa hàng mới hiện lại.</translation>
    </message>
    <message>
        <source>Four-Wide</source>
        <translation>4-Wide</translation>
    </message>
    <message>
        <source>Clear a line with every piece, and keep the combo alive.</source>
        <translation>Mỗi khối xóa một hàng, đừng để đứt combo.</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>Trò của tôi</translation>
    </message>
    <message>
        <source>Score all you can in %1.</source>
        <comment>a time</comment>
        <translation>Ghi thật nhiều điểm trong %1.</translation>
    </message>
    <message numerus="yes">
        <source>Score all you can in %n line(s).</source>
        <translation>
            <numerusform>Ghi thật nhiều điểm trong %n hàng.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>Xóa %n hàng nhanh nhất có thể.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n quad(s) as fast as you can.</source>
        <translation>
            <numerusform>Đạt %n quad nhanh nhất có thể.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) as fast as you can.</source>
        <translation>
            <numerusform>Đào hết %n hàng nhanh nhất có thể.</numerusform>
        </translation>
    </message>
    <message>
        <source>Last as long as you can.</source>
        <translation>Trụ càng lâu càng tốt.</translation>
    </message>
    <message>
        <source>Score all you can before the well fills.</source>
        <translation>Ghi thật nhiều điểm trước khi bảng đầy.</translation>
    </message>
    <message>
        <source>Console controls</source>
        <translation>Điều khiển kiểu console</translation>
    </message>
    <message>
        <source>Every piece spins</source>
        <translation>Mọi khối đều spin</translation>
    </message>
    <message>
        <source>No gravity</source>
        <translation>Không trọng lực</translation>
    </message>
    <message>
        <source>Instant gravity</source>
        <translation>Rơi tức thì</translation>
    </message>
    <message>
        <source>From level %1</source>
        <translation>Từ cấp %1</translation>
    </message>
    <message>
        <source>Shrinking delays</source>
        <translation>Độ trễ giảm dần</translation>
    </message>
    <message>
        <source>Grade M at %1</source>
        <translation>Đẳng M ở %1</translation>
    </message>
    <message>
        <source>Garbage every %1 s, then faster</source>
        <translation>Rác mỗi %1 giây, rồi nhanh dần</translation>
    </message>
    <message>
        <source>Garbage every %1 s</source>
        <translation>Rác mỗi %1 giây</translation>
    </message>
    <message>
        <source>Well %1 wide</source>
        <translation>Bảng rộng %1 cột</translation>
    </message>
    <message>
        <source>Pieces vanish after %1 s</source>
        <translation>Khối biến mất sau %1 giây</translation>
    </message>
    <message>
        <source>No bag</source>
        <translation>Không túi</translation>
    </message>
    <message>
        <source>Previews: %1</source>
        <translation>Xem trước: %1</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>Không giữ khối</translation>
    </message>
    <message>
        <source>No ghost</source>
        <translation>Không bóng khối</translation>
    </message>
    <message>
        <source>No kicks</source>
        <translation>Không kick</translation>
    </message>
    <message>
        <source>Quadwell games</source>
        <translation>Trò chơi Quadwell</translation>
    </message>
</context>
<context>
    <name>PadLabels</name>
    <message>
        <source>Stick %1</source>
        <translation>Cần %1</translation>
    </message>
    <message>
        <source>Axis %1</source>
        <translation>Trục %1</translation>
    </message>
    <message>
        <source>Hat %1</source>
        <comment>a joystick&apos;s four-way switch</comment>
        <translation>Hat %1</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Nút %1</translation>
    </message>
</context>
<context>
    <name>PanelPainter</name>
    <message>
        <source>Hold</source>
        <translation>Giữ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Tiếp</translation>
    </message>
</context>
<context>
    <name>PeriodWords</name>
    <message>
        <source>Period</source>
        <translation>Thời gian</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Mọi lúc</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hôm nay</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Tuần này</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Tháng này</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Hôm qua</translation>
    </message>
</context>
<context>
    <name>PositionShelf</name>
    <message>
        <source>There is room for %1 positions. Delete one first.</source>
        <translation>Chỉ lưu được %1 thế. Hãy xóa bớt một thế.</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>Slip of the finger</source>
        <translation>Lỡ tay</translation>
    </message>
    <message>
        <source>Topped out</source>
        <translation>Chạm nóc</translation>
    </message>
    <message>
        <source>Missed quad</source>
        <translation>Bỏ lỡ quad</translation>
    </message>
    <message>
        <source>Missed T-spin</source>
        <translation>Bỏ lỡ T-spin</translation>
    </message>
    <message>
        <source>Missed clear</source>
        <translation>Bỏ lỡ xóa hàng</translation>
    </message>
    <message>
        <source>Covered gap</source>
        <translation>Bịt ô trống</translation>
    </message>
    <message>
        <source>Buried hole</source>
        <translation>Vùi lỗ</translation>
    </message>
    <message>
        <source>Blocked well</source>
        <translation>Chặn giếng</translation>
    </message>
    <message>
        <source>Spoiled T-slot</source>
        <translation>Hỏng khe T</translation>
    </message>
    <message>
        <source>Built too high</source>
        <translation>Xếp quá cao</translation>
    </message>
    <message>
        <source>Deep pit</source>
        <translation>Hố sâu</translation>
    </message>
    <message>
        <source>Next piece stuck</source>
        <translation>Kẹt khối sau</translation>
    </message>
    <message>
        <source>Missed perfect clear</source>
        <translation>Bỏ lỡ perfect clear</translation>
    </message>
    <message>
        <source>Long pause</source>
        <translation>Nghĩ lâu</translation>
    </message>
    <message>
        <source>Extra keys</source>
        <translation>Thừa phím</translation>
    </message>
    <message>
        <source>Slow piece</source>
        <translation>Khối đặt chậm</translation>
    </message>
    <message>
        <source>Extra pieces</source>
        <translation>Thừa khối</translation>
    </message>
    <message>
        <source>Not the best</source>
        <translation>Chưa tối ưu</translation>
    </message>
    <message>
        <source>The %1 filled the well to the top, though a safer move was left.</source>
        <translation>Khối %1 làm bảng đầy tới nóc, dù vẫn còn nước an toàn hơn.</translation>
    </message>
    <message>
        <source>An I in the well%1 would have cleared four lines at once.</source>
        <translation>Thả khối I vào giếng%1 là đã xóa được bốn hàng một lúc.</translation>
    </message>
    <message numerus="yes">
        <source>A T turned into the slot%1 would have cleared %n line(s) with a T-spin.</source>
        <translation>
            <numerusform>Xoay khối T vào khe%1 là đã xóa được %n hàng bằng T-spin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack was high, and filling the gap%1 would have cleared %n line(s).</source>
        <translation>
            <numerusform>Chồng gạch đang cao, và lấp chỗ trống%1 là đã xóa được %n hàng.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 covered a gap%2 in column %3.</source>
        <translation>Khối %1 bịt ô trống%2 ở cột %3.</translation>
    </message>
    <message>
        <source>The %1 piled more on top of the hole%2 in column %3.</source>
        <translation>Khối %1 chồng thêm lên lỗ%2 ở cột %3.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 blocked the well%2 in column %3, with %n line(s) ready to clear.</source>
        <translation>
            <numerusform>Khối %1 chặn giếng%2 ở cột %3, khi đã có %n hàng chờ xóa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 spoiled the slot%2 for a T-spin of %n line(s).</source>
        <translation>
            <numerusform>Khối %1 làm hỏng khe%2 dành cho T-spin %n hàng.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 went on top of a stack that was already high.</source>
        <translation>Khối %1 nằm lên chồng gạch vốn đã cao.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 left a pit%2 in column %3, %n row(s) deep. Only an I fills it cleanly.</source>
        <translation>
            <numerusform>Khối %1 để lại hố%2 sâu %n hàng ở cột %3. Chỉ khối I mới lấp gọn được.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 left no clean place for the %2 that came next.</source>
        <translation>Khối %1 không chừa chỗ gọn cho khối %2 ngay sau.</translation>
    </message>
    <message numerus="yes">
        <source>Filling the gaps%1 would have emptied the board, with %n piece(s) already in view.</source>
        <translation>
            <numerusform>Lấp các ô trống%1 là đã dọn sạch bảng, bằng %n khối đang thấy.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 took %2, where a piece usually took %3.</source>
        <translation>Khối %1 mất %2, trong khi mỗi khối thường mất %3.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 took %n key(s) more than it needed.</source>
        <translation>
            <numerusform>Khối %1 tốn thừa %n lần bấm.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each %1 took %2 on average, and the other pieces %3.</source>
        <translation>Mỗi khối %1 mất trung bình %2, còn các khối khác %3.</translation>
    </message>
    <message numerus="yes">
        <source>The blocks%1 left at the finish add up to %n piece(s).</source>
        <translation>
            <numerusform>Số gạch%1 còn lại khi về đích bằng %n khối.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to reopen.</source>
        <translation>
            <numerusform>Mất %n khối và %1 mới mở lại được.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to reopen.</source>
        <translation>
            <numerusform>Mất %n khối mới mở lại được.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was still covered at the end, %n piece(s) later.</source>
        <translation>
            <numerusform>Đến cuối ván, sau %n khối, chỗ đó vẫn bị bịt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to fill.</source>
        <translation>
            <numerusform>Mất %n khối và %1 mới lấp được.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to fill.</source>
        <translation>
            <numerusform>Mất %n khối mới lấp được.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) later it was still not filled.</source>
        <translation>
            <numerusform>Sau %n khối vẫn chưa lấp được.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next piece made a hole, which stayed for %n piece(s).</source>
        <translation>
            <numerusform>Khối tiếp theo tạo ra một lỗ, tồn tại suốt %n khối.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next piece made a hole.</source>
        <translation>Khối tiếp theo tạo ra một lỗ.</translation>
    </message>
    <message numerus="yes">
        <source>Then %n row(s) of garbage rose that the better move would have held off.</source>
        <translation>
            <numerusform>Rồi %n hàng rác dâng lên, mà nước tốt hơn đã có thể chặn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack topped out %n piece(s) later.</source>
        <translation>
            <numerusform>Chồng gạch chạm nóc sau đó %n khối.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n piece(s), that cost about %1.</source>
        <translation>
            <numerusform>Qua %n khối, bạn mất khoảng %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cost about %1.</source>
        <translation>Bạn mất khoảng %1.</translation>
    </message>
    <message>
        <source>Let the piece arrive before you drop it. A glance costs less than a repair.</source>
        <translation>Chờ khối tới nơi rồi hãy thả. Liếc một cái nhanh hơn sửa sai.</translation>
    </message>
    <message>
        <source>Fill the low places first, and keep the middle low.</source>
        <translation>Lấp chỗ thấp trước, và để phần giữa luôn thấp.</translation>
    </message>
    <message>
        <source>When four lines are ready, look for an I in play or in Hold.</source>
        <translation>Khi đã sẵn bốn hàng, hãy tìm khối I đang rơi hoặc đang giữ.</translation>
    </message>
    <message>
        <source>Before you drop a piece, check whether a T-slot is ready.</source>
        <translation>Trước khi thả khối, hãy xem có khe T nào sẵn không.</translation>
    </message>
    <message>
        <source>When the stack is high, take any line that you can get.</source>
        <translation>Khi chồng gạch cao, xóa được hàng nào hay hàng đó.</translation>
    </message>
    <message>
        <source>Find a place that matches the piece’s underside, so nothing stays empty below it.</source>
        <translation>Tìm chỗ khớp với mặt dưới của khối, để bên dưới không còn ô trống.</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, so there is less to dig through.</source>
        <translation>Xếp cạnh lỗ, đừng xếp lên trên, để đỡ phải đào.</translation>
    </message>
    <message>
        <source>Stack beside the well, and keep it open until the I comes.</source>
        <translation>Xếp cạnh giếng, và để ngỏ đến khi khối I ra.</translation>
    </message>
    <message>
        <source>Keep the slot and the way into it open until the T comes.</source>
        <translation>Để ngỏ khe và lối vào đến khi khối T ra.</translation>
    </message>
    <message>
        <source>Keep the top nearly flat. Fill a dip before it is three rows deep.</source>
        <translation>Giữ mặt trên gần phẳng. Lấp chỗ trũng trước khi nó sâu ba hàng.</translation>
    </message>
    <message>
        <source>Glance at the next piece, and leave a place for it.</source>
        <translation>Liếc khối tiếp theo và chừa chỗ cho nó.</translation>
    </message>
    <message>
        <source>When the stack is low and clean, try the next pieces against its gaps.</source>
        <translation>Khi chồng gạch thấp và gọn, hãy thử ướm các khối sắp ra vào chỗ trống.</translation>
    </message>
    <message>
        <source>Choose the next piece’s place while this one drops. A good place now beats the best one later.</source>
        <translation>Chọn chỗ cho khối sau khi khối này còn đang rơi. Chỗ tốt ngay bây giờ hơn chỗ tốt nhất mà chậm.</translation>
    </message>
    <message>
        <source>Keep the key pressed to reach a wall, and turn the shorter way.</source>
        <translation>Nhấn giữ phím để tới sát tường, và xoay theo chiều ngắn hơn.</translation>
    </message>
    <message>
        <source>Find this piece a place while it is still in the queue.</source>
        <translation>Tìm chỗ cho khối này từ lúc nó còn trong hàng chờ.</translation>
    </message>
    <message>
        <source>Near the finish, stop building and clear the lines that you have.</source>
        <translation>Gần đích thì ngừng xếp cao, xóa các hàng đang có.</translation>
    </message>
    <message>
        <source>A spin was ready for the %1. Look for one before you build over a slot.</source>
        <translation>Đã có sẵn cú spin cho khối %1. Hãy tìm spin trước khi xếp đè lên khe.</translation>
    </message>
    <message>
        <source>The %1 could have cleared instead, and covered nothing. Look for a clear first.</source>
        <translation>Khối %1 đã có thể xóa hàng mà không bịt gì. Hãy tìm cách xóa hàng trước.</translation>
    </message>
    <message>
        <source>The %1 had no clean place anywhere. When nothing fits, use Hold.</source>
        <translation>Khối %1 không có chỗ nào gọn. Khi không vừa đâu cả, hãy giữ khối.</translation>
    </message>
    <message>
        <source>The %1 suited this surface better. Compare both pieces in hand before you drop one.</source>
        <translation>Khối %1 hợp với mặt này hơn. Hãy so hai khối trong tay trước khi thả.</translation>
    </message>
    <message>
        <source>Turned another way, the %1 sits flush in the same spot. Try each turn before you drop.</source>
        <translation>Xoay hướng khác, khối %1 sẽ nằm khít ngay chỗ đó. Hãy thử từng hướng trước khi thả.</translation>
    </message>
    <message>
        <source>The %1 sits flush from column %2. Find the shape of its underside before you move it.</source>
        <translation>Khối %1 nằm khít từ cột %2. Hãy tìm chỗ giống mặt dưới của nó trước khi di chuyển.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) of garbage were waiting.</source>
        <translation>
            <numerusform>Có %n hàng rác đang chờ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more mistake(s) came in the same stretch.</source>
        <translation>
            <numerusform>Còn %n lỗi nữa trong cùng đoạn này.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Lỗi</translation>
    </message>
    <message>
        <source>Lost time</source>
        <translation>Mất thời gian</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Bước ngoặt</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>Lỡ tay</translation>
    </message>
    <message>
        <source>The better place was only one column or one turn away.</source>
        <translation>Chỗ tốt hơn chỉ cách một cột hoặc một lần xoay.</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Chơi hay</translation>
    </message>
    <message>
        <source>%1, built and played through to its pay-off. A fine start!</source>
        <translation>%1, xếp xong và chơi tới khi ra đòn. Khởi đầu đẹp!</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>A perfect clear: not one block was left!</source>
        <translation>Perfect clear: không còn một viên gạch nào!</translation>
    </message>
    <message>
        <source>%1: the slot was ready, and the T turned neatly into it.</source>
        <translation>%1: khe đã sẵn, và khối T xoay vào thật gọn.</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message numerus="yes">
        <source>A fine combo: %n piece(s) in a row cleared lines.</source>
        <translation>
            <numerusform>Combo đẹp: %n khối liên tiếp đều xóa hàng.</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad: the well was open for the I, and four lines went at once.</source>
        <translation>Quad: giếng mở sẵn cho khối I, và bốn hàng bay cùng lúc.</translation>
    </message>
    <message>
        <source>Clean again</source>
        <translation>Gọn trở lại</translation>
    </message>
    <message numerus="yes">
        <source>Patient digging: after %n piece(s) with holes, this opened the last one.</source>
        <translation>
            <numerusform>Kiên trì đào: sau %n khối còn lỗ, nước này đã mở lỗ cuối cùng.</numerusform>
        </translation>
    </message>
    <message>
        <source>Still reviewing…</source>
        <translation>Đang phân tích…</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Nước tốt nhất</translation>
    </message>
    <message>
        <source>The coach found nothing better.</source>
        <translation>HLV không tìm được nước nào tốt hơn.</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Nước tốt</translation>
    </message>
    <message>
        <source>Nothing to mend here.</source>
        <translation>Không có gì phải sửa.</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Theo kế hoạch</translation>
    </message>
    <message>
        <source>This move is part of a plan, and is judged with it.</source>
        <translation>Nước này thuộc một kế hoạch, và được đánh giá cùng kế hoạch đó.</translation>
    </message>
    <message>
        <source>The coach prefers another move, but would not call this one a mistake.</source>
        <translation>HLV thích nước khác hơn, nhưng không coi nước này là lỗi.</translation>
    </message>
    <message>
        <source>Last struggle</source>
        <translation>Nỗ lực cuối</translation>
    </message>
    <message>
        <source>The trouble began earlier, so this move is not counted as a mistake.</source>
        <translation>Rắc rối đã có từ trước, nên nước này không tính là lỗi.</translation>
    </message>
    <message>
        <source>Coach: %1</source>
        <translation>HLV: %1</translation>
    </message>
    <message>
        <source>Coach, on move %1: %2</source>
        <translation>HLV, ở nước %1: %2</translation>
    </message>
    <message>
        <source>No mistake stood out in this game.</source>
        <translation>Ván này không có lỗi nào đáng kể.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>one sentence after another</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>It was never reopened.</source>
        <translation>Chỗ đó không bao giờ được mở lại.</translation>
    </message>
    <message numerus="yes">
        <source>The stack never recovered from here, and topped out %n piece(s) later.</source>
        <translation>
            <numerusform>Từ đây chồng gạch không gượng lại được, và chạm nóc sau %n khối.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That chance was worth at least %n row(s) of attack, and the next moves did not take it.</source>
        <translation>
            <numerusform>Cơ hội đó đáng ít nhất %n hàng tấn công, mà các nước sau không tận dụng.</numerusform>
        </translation>
    </message>
    <message>
        <source>That chance was worth at least %1 points, and the next moves did not take it.</source>
        <translation>Cơ hội đó đáng ít nhất %1 điểm, mà các nước sau không tận dụng.</translation>
    </message>
    <message>
        <source>The next moves did not take that chance.</source>
        <translation>Các nước sau không tận dụng cơ hội đó.</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>Khai cuộc</translation>
    </message>
    <message>
        <source>%1 s</source>
        <comment>seconds</comment>
        <translation>%1 giây</translation>
    </message>
    <message>
        <source>The %1 covered empty space%2 in more than one column.</source>
        <translation>Khối %1 bịt ô trống%2 ở nhiều cột.</translation>
    </message>
    <message numerus="yes">
        <source>The same happened %n more time(s) in this game.</source>
        <translation>
            <numerusform>Điều này lặp lại thêm %n lần trong ván.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplayText</name>
    <message>
        <source>This replay needs a newer version of Quadwell.</source>
        <translation>Replay này cần Quadwell bản mới hơn.</translation>
    </message>
    <message>
        <source>The replay holds an impossible value (%1).</source>
        <translation>Replay có giá trị không hợp lệ (%1).</translation>
    </message>
    <message>
        <source>The replay is longer than 48 hours or %L1 inputs.</source>
        <translation>Replay dài quá 48 giờ hoặc %L1 thao tác.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Tệp trống.</translation>
    </message>
    <message>
        <source>This is not a Quadwell replay.</source>
        <translation>Đây không phải replay Quadwell.</translation>
    </message>
    <message>
        <source>The replay is cut short.</source>
        <translation>Replay bị cụt.</translation>
    </message>
    <message>
        <source>The replay is damaged or was altered: its checksum is wrong.</source>
        <translation>Replay bị hỏng hoặc bị sửa: sai mã kiểm tra.</translation>
    </message>
    <message>
        <source>The replay does not play to its recorded result.</source>
        <translation>Replay không cho ra kết quả đã ghi.</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>Finished!</source>
        <translation>Hoàn thành!</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>Hết ván</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 thắng</translation>
    </message>
    <message>
        <source>The bot wins</source>
        <translation>Bot thắng</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Bạn thắng!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 thắng!</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>Đẳng %1</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>Hạng %1</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Kỷ lục mới!</translation>
    </message>
    <message>
        <source>Your first result</source>
        <translation>Kết quả đầu tiên của bạn</translation>
    </message>
    <message>
        <source>Your best is %1</source>
        <translation>Kỷ lục của bạn: %1</translation>
    </message>
    <message>
        <source>Your best, by %1 s</source>
        <translation>Nhanh hơn kỷ lục của bạn %1 giây</translation>
    </message>
    <message>
        <source>Your best, by %1</source>
        <translation>Hơn kỷ lục của bạn %1</translation>
    </message>
    <message>
        <source>Matches won: %1 %2, %3 %4</source>
        <translation>Trận thắng: %1 %2, %3 %4</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>Phím/khối</translation>
    </message>
    <message>
        <source>Longest drought</source>
        <translation>Chờ I lâu nhất</translation>
    </message>
    <message>
        <source>Lines burnt</source>
        <translation>Hàng đã đốt</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>Lỗi finesse</translation>
    </message>
    <message>
        <source>Longest combo</source>
        <translation>Combo dài nhất</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Hệ số của bạn: %1</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Mất kết nối</translation>
    </message>
    <message>
        <source>%1 has resigned</source>
        <translation>%1 đã đầu hàng</translation>
    </message>
</context>
<context>
    <name>RivalWords</name>
    <message>
        <source>Pip</source>
        <translation>Pip</translation>
    </message>
    <message>
        <source>Has only just learned, and hardly attacks. A little garbage flusters Pip.</source>
        <translation>Mới tập chơi, hầu như không tấn công. Chút rác thôi là Pip đã cuống.</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Moss</translation>
    </message>
    <message>
        <source>Stacks flat and takes any line that comes. Outlast the slips.</source>
        <translation>Xếp phẳng, có hàng nào xóa hàng đó. Cứ trụ đến khi cậu ta lỡ tay.</translation>
    </message>
    <message>
        <source>Mason</source>
        <translation>Mason</translation>
    </message>
    <message>
        <source>Builds high and waits for the long piece. Strike while the wall is tall.</source>
        <translation>Xếp cao và chờ khối dài. Hãy ra đòn lúc tường đang cao.</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>Burrow</translation>
    </message>
    <message>
        <source>Stays low and eats garbage. Small attacks only feed a digger.</source>
        <translation>Luôn ở thấp và ăn rác. Đòn nhỏ chỉ nuôi béo thợ đào.</translation>
    </message>
    <message>
        <source>Fizz</source>
        <translation>Fizz</translation>
    </message>
    <message>
        <source>Goes quiet, builds a tower, then clears line after line. Hit the tower first.</source>
        <translation>Lặng lẽ dựng tháp, rồi xóa hàng liên hồi. Hãy đánh vào tháp trước.</translation>
    </message>
    <message>
        <source>Quill</source>
        <translation>Quill</translation>
    </message>
    <message>
        <source>Knows the openings by heart. Live through the first half minute.</source>
        <translation>Thuộc lòng khai cuộc. Hãy sống qua nửa phút đầu.</translation>
    </message>
    <message>
        <source>Vesper</source>
        <translation>Vesper</translation>
    </message>
    <message>
        <source>Turns every T into an attack. Keep low and answer in kind.</source>
        <translation>Biến mọi khối T thành đòn đánh. Hãy xếp thấp và đáp trả y như thế.</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>Anvil</translation>
    </message>
    <message>
        <source>Sends your garbage straight back. Only one big blow will do.</source>
        <translation>Trả ngay rác về cho bạn. Chỉ một đòn thật lớn mới hạ được.</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Ember</translation>
    </message>
    <message>
        <source>Fizz&apos;s trick at twice the speed. Keep an attack ready to cancel it.</source>
        <translation>Chiêu của Fizz, nhanh gấp đôi. Hãy thủ sẵn một đòn để hóa giải.</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>Nova</translation>
    </message>
    <message>
        <source>Does everything well, and never slips. The top of the ladder.</source>
        <translation>Giỏi mọi mặt, không bao giờ lỡ tay. Đứng đầu bảng hạng.</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <translation>Toàn diện</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Tập sự</translation>
    </message>
    <message>
        <source>Flat stacker</source>
        <translation>Chuyên xếp phẳng</translation>
    </message>
    <message>
        <source>Quad builder</source>
        <translation>Chuyên quad</translation>
    </message>
    <message>
        <source>Digger</source>
        <translation>Thợ đào</translation>
    </message>
    <message>
        <source>Combo player</source>
        <translation>Chuyên combo</translation>
    </message>
    <message>
        <source>T-spinner</source>
        <translation>Chuyên T-spin</translation>
    </message>
    <message>
        <source>Opener expert</source>
        <translation>Cao thủ khai cuộc</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 khối/giây</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>%1 when the goal is to dig</source>
        <translation>%1 khi mục tiêu là đào</translation>
    </message>
    <message>
        <source>&quot;overlap&quot; when “rules.timing.control” is &quot;frames&quot;</source>
        <translation>&quot;overlap&quot; khi “rules.timing.control” là &quot;frames&quot;</translation>
    </message>
</context>
<context>
    <name>ScoreColumns</name>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Ngày</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Ván</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Kết quả</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Thắng</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Thua</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Dở dang</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Có</translation>
    </message>
    <message>
        <source>Daily: %1</source>
        <translation>Thử thách: %1</translation>
    </message>
    <message>
        <source>Favorite</source>
        <comment>noun</comment>
        <translation>Yêu thích</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Mất tệp</translation>
    </message>
</context>
<context>
    <name>ScoresArea</name>
    <message>
        <source>High Scores</source>
        <translation>Điểm cao</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Thống kê</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Huy hiệu</translation>
    </message>
    <message>
        <source>Choose a Mode</source>
        <translation>Chọn chế độ</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Lịch sử</translation>
    </message>
</context>
<context>
    <name>SolverWords</name>
    <message>
        <source>A pattern has at most %1 characters.</source>
        <translation>Mẫu có tối đa %1 ký tự.</translation>
    </message>
    <message>
        <source>Character %1: “%2” is not a piece.</source>
        <translation>Ký tự %1: “%2” không phải khối.</translation>
    </message>
    <message>
        <source>Character %1: this bracket is never closed.</source>
        <translation>Ký tự %1: ngoặc này chưa đóng.</translation>
    </message>
    <message>
        <source>Character %1: this bracket leaves no piece.</source>
        <translation>Ký tự %1: ngoặc này không còn khối nào.</translation>
    </message>
    <message>
        <source>Character %1: p needs a number, from 1 to as many pieces as there are to choose from.</source>
        <translation>Ký tự %1: p cần một số, từ 1 đến số khối có thể chọn.</translation>
    </message>
    <message>
        <source>This names no piece.</source>
        <translation>Chưa nêu khối nào.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Type pieces or a pattern, and press Enter. * is any piece, [SZ] one of those, and *p4 four different ones. A semicolon separates alternatives.</source>
        <translation>Nhập các khối hoặc một mẫu rồi nhấn Enter. * là khối bất kỳ, [SZ] là một trong các khối đó, *p4 là bốn khối khác nhau. Dấu chấm phẩy ngăn cách các phương án.</translation>
    </message>
    <message>
        <source>Character %1: each alternative has at most %2 characters.</source>
        <translation>Ký tự %1: mỗi phương án có tối đa %2 ký tự.</translation>
    </message>
    <message numerus="yes">
        <source>Character %1: this alternative has %n piece(s), but the first has %2.</source>
        <translation>
            <numerusform>Ký tự %1: phương án này có %n khối, nhưng phương án đầu có %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Undo</source>
        <translation>Hoàn tác</translation>
    </message>
</context>
<context>
    <name>ThemeFile</name>
    <message>
        <source>The key “%1” is not known. The keys are: %2.</source>
        <translation>Không nhận ra khóa “%1”. Các khóa hợp lệ: %2.</translation>
    </message>
    <message>
        <source>a solid color in quotes, such as &quot;#3fb4dc&quot;</source>
        <translation>màu không trong suốt đặt trong ngoặc kép, ví dụ &quot;#3fb4dc&quot;</translation>
    </message>
    <message>
        <source>“text” (%1) is too close to “%2” (%3) to be read. Their contrast ratio is %4, but must be at least %5.</source>
        <translation>“text” (%1) quá giống “%2” (%3) nên khó đọc. Tỉ lệ tương phản là %4, nhưng phải ít nhất là %5.</translation>
    </message>
    <message>
        <source>“version” is %1, which needs a newer version of Quadwell.</source>
        <translation>“version” là %1, nên cần Quadwell bản mới hơn.</translation>
    </message>
</context>
<context>
    <name>TrainerNotes</name>
    <message>
        <source>Leave the well empty. Pieces to place: %1</source>
        <translation>Dọn sạch bảng. Số khối cần đặt: %1</translation>
    </message>
    <message>
        <source>Put each piece on its outline. The marked one is next.</source>
        <translation>Đặt từng khối vào khung của nó. Khung được đánh dấu đi trước.</translation>
    </message>
    <message>
        <source>Find the order yourself. Hold keeps one piece for later.</source>
        <translation>Tự tìm thứ tự. Có thể giữ một khối để dùng sau.</translation>
    </message>
    <message>
        <source>Fill the shape. Any way that works counts.</source>
        <translation>Lấp đầy hình. Cách nào được cũng tính.</translation>
    </message>
    <message>
        <source>Build it from the picture, on either side.</source>
        <translation>Xếp theo hình, bên nào cũng được.</translation>
    </message>
    <message>
        <source>Build it from memory, on either side.</source>
        <translation>Xếp theo trí nhớ, bên nào cũng được.</translation>
    </message>
    <message>
        <source>Learnt! Now look for it in the first bag of a real game.</source>
        <translation>Thuộc rồi! Giờ hãy tìm nó ở túi đầu của một ván thật.</translation>
    </message>
    <message>
        <source>Learnt!</source>
        <translation>Thuộc rồi!</translation>
    </message>
    <message>
        <source>Done. A round with no slip and no hint earns a dot.</source>
        <translation>Xong. Lượt nào không sai và không dùng gợi ý sẽ được một chấm.</translation>
    </message>
    <message>
        <source>Well done! Next time there is less help.</source>
        <translation>Giỏi lắm! Lần sau sẽ ít trợ giúp hơn.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Giỏi lắm!</translation>
    </message>
    <message>
        <source>Yes, %1 fits. Now build it.</source>
        <translation>Đúng, %1 hợp. Giờ hãy xếp.</translation>
    </message>
    <message>
        <source>For %1, the %2 and the %3 would both have to wait. Build %4.</source>
        <translation>Với %1, cả khối %2 và %3 đều phải chờ. Hãy xếp %4.</translation>
    </message>
    <message>
        <source>Place the %1.</source>
        <translation>Đặt khối %1.</translation>
    </message>
    <message>
        <source>Hold this piece: the %1 goes first.</source>
        <translation>Giữ khối này: khối %1 đi trước.</translation>
    </message>
    <message>
        <source>Lower the T beside its slot, then turn it in.</source>
        <translation>Hạ khối T cạnh khe, rồi xoay vào.</translation>
    </message>
    <message>
        <source>Lower the %1, then slide or turn it in.</source>
        <translation>Hạ khối %1, rồi trượt hoặc xoay vào.</translation>
    </message>
    <message>
        <source>Not there. The %1 belongs on the marked outline.</source>
        <translation>Sai chỗ. Khối %1 phải vào khung được đánh dấu.</translation>
    </message>
    <message>
        <source>Not there. Hold this piece: the %1 goes first, on the marked outline.</source>
        <translation>Sai chỗ. Giữ khối này: khối %1 đi trước, vào khung được đánh dấu.</translation>
    </message>
    <message>
        <source>That is the place, but the T must turn into it as its last move.</source>
        <translation>Đúng chỗ, nhưng động tác cuối của khối T phải là xoay vào.</translation>
    </message>
    <message>
        <source>Too soon. The rows beside the T must be full before it goes in.</source>
        <translation>Sớm quá. Các hàng bên cạnh phải đầy trước khi khối T vào.</translation>
    </message>
    <message>
        <source>Too soon. After that, the %1 could not reach its place.</source>
        <translation>Sớm quá. Làm vậy thì khối %1 không vào được chỗ.</translation>
    </message>
    <message>
        <source>After that, the %1 and the %2 would both have to wait, and hold takes only one.</source>
        <translation>Làm vậy thì cả khối %1 và %2 đều phải chờ, mà chỉ giữ được một.</translation>
    </message>
    <message>
        <source>Do not hold yet: the %1 must be placed now.</source>
        <translation>Khoan giữ: phải đặt khối %1 ngay.</translation>
    </message>
    <message>
        <source>That sticks out above the rows that must clear.</source>
        <translation>Khối nhô lên trên các hàng cần xóa.</translation>
    </message>
    <message>
        <source>That walls off the marked cells, and no pieces add up to their number.</source>
        <translation>Làm vậy sẽ bít các ô được đánh dấu, mà số ô đó không ghép vừa khối nào.</translation>
    </message>
    <message>
        <source>After that, the pieces to come could not fill what is left.</source>
        <translation>Làm vậy thì các khối sắp ra không lấp được phần còn lại.</translation>
    </message>
    <message>
        <source>The %1 can no longer reach its outline. Drop it to try again.</source>
        <translation>Khối %1 không thể tới khung của nó nữa. Hãy thả xuống để thử lại.</translation>
    </message>
</context>
<context>
    <name>TtrText</name>
    <message>
        <source>It is longer than half an hour.</source>
        <translation>Ván dài hơn nửa giờ.</translation>
    </message>
    <message>
        <source>It is of a mode that Quadwell does not have: %1.</source>
        <translation>Ván thuộc chế độ mà Quadwell không có: %1.</translation>
    </message>
    <message>
        <source>Only rounds of two players can be imported; this one has %1.</source>
        <translation>Chỉ nhập được hiệp hai người; hiệp này có %1 người.</translation>
    </message>
    <message>
        <source>The file is of a version that Quadwell cannot read: %1.</source>
        <translation>Quadwell không đọc được phiên bản tệp này: %1.</translation>
    </message>
    <message>
        <source>The file has more than %1 rounds.</source>
        <translation>Tệp có hơn %1 hiệp.</translation>
    </message>
    <message>
        <source>Matches in the format from before mid-2024 cannot be imported.</source>
        <translation>Không nhập được trận theo định dạng trước giữa năm 2024.</translation>
    </message>
    <message>
        <source>The file holds no TETR.IO game.</source>
        <translation>Tệp không có ván TETR.IO nào.</translation>
    </message>
    <message>
        <source>It uses an option that Quadwell does not support.</source>
        <translation>Ván dùng một tùy chọn mà Quadwell không hỗ trợ.</translation>
    </message>
</context>
<context>
    <name>UserFile</name>
    <message>
        <source>Could not delete %1: %2</source>
        <translation>Không xóa được %1: %2</translation>
    </message>
</context>
<context>
    <name>VersusStage</name>
    <message>
        <source>Left player</source>
        <translation>Bên trái</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>Bên phải</translation>
    </message>
    <message>
        <source>VS</source>
        <extracomment>Between two players&apos; wells.</extracomment>
        <translation>VS</translation>
    </message>
    <message>
        <source>First to %1</source>
        <translation>Chạm %1</translation>
    </message>
</context>
<context>
    <name>WellPainter</name>
    <message>
        <source>Winner</source>
        <translation>Chiến thắng</translation>
    </message>
    <message>
        <source>Round won</source>
        <translation>Thắng hiệp</translation>
    </message>
    <message>
        <source>K.O.</source>
        <extracomment>A knock-out.</extracomment>
        <translation>K.O.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Mode and difficulty</source>
        <translation>Chế độ và độ khó</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Marathon</translation>
    </message>
    <message>
        <source>Clear 150 lines as the speed rises.</source>
        <translation>Xóa 150 hàng khi tốc độ tăng dần.</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Vô tận</translation>
    </message>
    <message>
        <source>Faster every minute. How long can you last?</source>
        <translation>Mỗi phút một nhanh hơn. Bạn trụ được bao lâu?</translation>
    </message>
    <message>
        <source>Time Attack</source>
        <translation>Tính giờ</translation>
    </message>
    <message>
        <source>Score all you can in two minutes.</source>
        <translation>Ghi thật nhiều điểm trong hai phút.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Nước rút</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Đào</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Thư giãn</translation>
    </message>
    <message>
        <source>No hurry and no game over.</source>
        <translation>Không vội, không thua.</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Cơ bản</translation>
    </message>
    <message>
        <source>The plain game: one point a line.</source>
        <translation>Lối chơi mộc: mỗi hàng một điểm.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Cổ điển</translation>
    </message>
    <message>
        <source>The 1989 console rules, to the frame.</source>
        <translation>Luật console 1989, chuẩn từng khung hình.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Đối kháng</translation>
    </message>
    <message>
        <source>Trade garbage with a bot, and climb the ladder.</source>
        <translation>Đấu rác với bot và leo hạng.</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Hai người</translation>
    </message>
    <message>
        <source>Side by side, at one computer.</source>
        <translation>Ngồi cạnh nhau, chung một máy.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Luyện tập</translation>
    </message>
    <message>
        <source>Try anything, with undo and hints.</source>
        <translation>Thử thoải mái, có hoàn tác và gợi ý.</translation>
    </message>
    <message>
        <source>Your Own</source>
        <translation>Tự tạo</translation>
    </message>
    <message>
        <source>Choose the goal, the rules, the gravity and the board. Then play it, and share it.</source>
        <translation>Chọn mục tiêu, luật, trọng lực và bảng. Rồi chơi và chia sẻ.</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Đã nhập</translation>
    </message>
    <message>
        <source>A game from a TETR.IO file.</source>
        <translation>Ván từ tệp TETR.IO.</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>Thử thách ngày</translation>
    </message>
    <message>
        <source>A new one every day, the same for everyone.</source>
        <translation>Mỗi ngày một thử thách, ai cũng như nhau.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a mode and its length</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>a rule set</comment>
        <translation>Chuẩn</translation>
    </message>
    <message>
        <source>League</source>
        <comment>a rule set</comment>
        <translation>League</translation>
    </message>
    <message>
        <source>Every piece can spin, combos multiply, and a long back-to-back chain stores up a surge.</source>
        <translation>Mọi khối đều spin được, combo nhân lên, và chuỗi back-to-back dài tích thành đòn bùng nổ.</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>Luật chuẩn.</translation>
    </message>
    <message>
        <source>%1-spin</source>
        <comment>a piece&apos;s letter</comment>
        <translation>%1-spin</translation>
    </message>
    <message>
        <source>Mini T-spin</source>
        <translation>T-spin mini</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Chơi đơn</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Retro</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Thi đấu</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Không trợ giúp</translation>
    </message>
    <message>
        <source>A little help</source>
        <translation>Trợ giúp ít</translation>
    </message>
    <message>
        <source>More help</source>
        <translation>Trợ giúp vừa</translation>
    </message>
    <message>
        <source>Lots of help</source>
        <translation>Trợ giúp nhiều</translation>
    </message>
    <message>
        <source>The usual rules.</source>
        <translation>Luật thường.</translation>
    </message>
    <message>
        <source>Less garbage, and more time to slide a piece.</source>
        <translation>Ít rác hơn, thêm thời gian trượt khối.</translation>
    </message>
    <message>
        <source>Slower pieces, much less garbage, and every line attacks.</source>
        <translation>Khối chậm hơn, rác ít hẳn, và hàng nào cũng tấn công.</translation>
    </message>
    <message>
        <source>Very slow pieces, hardly any garbage, and every line attacks hard.</source>
        <translation>Khối rất chậm, gần như không rác, và hàng nào cũng tấn công mạnh.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Rất dễ</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Dễ</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Thường</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Khó</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Cao thủ</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Hiệp %1</translation>
    </message>
    <message>
        <source>Bot, level %1</source>
        <translation>Bot, cấp %1</translation>
    </message>
    <message>
        <source>Outside bot</source>
        <translation>Bot ngoài</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Người chơi</translation>
    </message>
    <message>
        <source>Quadwell replays</source>
        <translation>Replay Quadwell</translation>
    </message>
    <message>
        <source>Replays and TETR.IO matches</source>
        <translation>Replay và trận TETR.IO</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Điểm</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Cấp</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Hàng</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>Hàng còn</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Thời gian</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Còn lại</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Khối</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <comment>pieces a second</comment>
        <translation>Khối/giây</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Tấn công</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Công/phút</translation>
    </message>
    <message>
        <source>Rows dug</source>
        <extracomment>Rows of garbage cleared. It has very little room.</extracomment>
        <translation>Đã đào</translation>
    </message>
    <message>
        <source>Quads left</source>
        <translation>Quad còn</translation>
    </message>
    <message>
        <source>Grade</source>
        <comment>a rank earned by score</comment>
        <translation>Đẳng</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Longest combo</source>
        <translation>Combo dài nhất</translation>
    </message>
    <message>
        <source>Next wave</source>
        <comment>of garbage</comment>
        <translation>Đợt tới</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Single</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Double</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Triple</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Mạng</translation>
    </message>
    <message>
        <source>Two computers on the same network. One hosts, and the other joins.</source>
        <translation>Hai máy cùng một mạng. Một máy tạo phòng, máy kia vào phòng.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Đối thủ</translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>Xóa %n hàng nhanh nhất có thể.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) of garbage.</source>
        <translation>
            <numerusform>Đào hết %n hàng rác.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n hàng</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n hàng</numerusform>
        </translation>
    </message>
    <message>
        <source>Custom Room</source>
        <translation>Phòng tùy chỉnh</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Ván tùy chỉnh</translation>
    </message>
    <message>
        <source>40 Lines</source>
        <translation>40 hàng</translation>
    </message>
</context>
<context>
    <name>quadwell::AnswerView</name>
    <message>
        <source>Play the Next Piece</source>
        <translation>Đi khối tiếp theo</translation>
    </message>
    <message>
        <source>Show a Solution</source>
        <translation>Xem lời giải</translation>
    </message>
    <message>
        <source>Counting queues…</source>
        <translation>Đang đếm dãy khối…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Đang tìm…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Place some pieces, draw in the well, or paste a fumen with %1. Then ask.</source>
        <translation>Đặt vài khối, vẽ lên bảng, hoặc dán fumen bằng %1. Rồi hỏi.</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>Bảng đang trống.</translation>
    </message>
    <message>
        <source>Piece %1 of %2</source>
        <translation>Khối %1/%2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Đã hủy.</translation>
    </message>
    <message>
        <source>The solver looks at stacks of up to six rows.</source>
        <translation>Bộ giải chỉ xét chồng gạch cao tối đa sáu hàng.</translation>
    </message>
    <message>
        <source>No perfect clear within six rows: the empty cells do not divide by four.</source>
        <translation>Không có perfect clear trong sáu hàng: số ô trống không chia hết cho bốn.</translation>
    </message>
    <message>
        <source>There are over %1 queues to count. Name more of the pieces.</source>
        <translation>Có hơn %1 dãy khối phải đếm. Hãy nêu rõ thêm vài khối.</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>trước là %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n hàng</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 queues</source>
        <translation>%1/%2 dãy khối</translation>
    </message>
    <message>
        <source>There is no perfect clear from here.</source>
        <translation>Từ đây không có perfect clear.</translation>
    </message>
    <message>
        <source>Solutions appear once enough pieces are in view.</source>
        <translation>Lời giải sẽ hiện khi thấy đủ khối.</translation>
    </message>
    <message>
        <source>With these pieces</source>
        <translation>Với các khối này</translation>
    </message>
    <message>
        <source>With other queues of the pattern</source>
        <translation>Với các dãy khác của mẫu</translation>
    </message>
    <message>
        <source>Solution %1: %2</source>
        <translation>Lời giải %1: %2</translation>
    </message>
</context>
<context>
    <name>quadwell::BadgesPage</name>
    <message>
        <source>Badges</source>
        <translation>Huy hiệu</translation>
    </message>
    <message>
        <source>%1 of %2 earned</source>
        <translation>Đã đạt %1/%2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>Đã đạt</translation>
    </message>
    <message>
        <source>Next to aim for</source>
        <translation>Mục tiêu kế tiếp</translation>
    </message>
    <message>
        <source>Still to earn</source>
        <translation>Chưa đạt</translation>
    </message>
</context>
<context>
    <name>quadwell::BoardCanvas</name>
    <message>
        <source>Starting board</source>
        <translation>Bảng ban đầu</translation>
    </message>
    <message>
        <source>The arrows choose a cell, and Enter fills or empties it.</source>
        <translation>Phím mũi tên chọn ô, Enter tô hoặc xóa ô đó.</translation>
    </message>
    <message>
        <source>Column %1, row %2: filled</source>
        <translation>Cột %1, hàng %2: có gạch</translation>
    </message>
    <message>
        <source>Column %1, row %2: empty</source>
        <translation>Cột %1, hàng %2: trống</translation>
    </message>
</context>
<context>
    <name>quadwell::BoardView</name>
    <message>
        <source>Playfield</source>
        <translation>Bảng chơi</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Hết ván</translation>
    </message>
</context>
<context>
    <name>quadwell::BotProcess</name>
    <message>
        <source>It was ended by signal %1.</source>
        <translation>Bot bị dừng bởi tín hiệu %1.</translation>
    </message>
    <message>
        <source>Its exit status was %1.</source>
        <translation>Mã thoát là %1.</translation>
    </message>
</context>
<context>
    <name>quadwell::Calendar</name>
    <message>
        <source>Days completed</source>
        <translation>Các ngày đã hoàn thành</translation>
    </message>
</context>
<context>
    <name>quadwell::CoachLine</name>
    <message>
        <source>The coach is looking at your game…</source>
        <translation>HLV đang xem ván của bạn…</translation>
    </message>
</context>
<context>
    <name>quadwell::ComparisonView</name>
    <message>
        <source>%1: columns %2 to %3</source>
        <translation>%1: cột %2 đến %3</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Giữ</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>Đang rơi</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>the pieces to come</comment>
        <translation>Tiếp</translation>
    </message>
</context>
<context>
    <name>quadwell::ContinueList</name>
    <message>
        <source>Unfinished Games (%L1)</source>
        <translation>Ván dở (%L1)</translation>
    </message>
    <message>
        <source>Show only the latest</source>
        <translation>Chỉ hiện ván mới nhất</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Hiện tất cả</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Trang trước</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Trang sau</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Chơi tiếp</translation>
    </message>
    <message>
        <source>Delete Game</source>
        <translation>Xóa ván</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Trang %L1/%L2</translation>
    </message>
    <message>
        <source>vs. %1</source>
        <translation>đấu với %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n hàng</numerusform>
        </translation>
    </message>
    <message>
        <source>Expired, so it won&apos;t count</source>
        <translation>Đã hết hạn nên không được tính</translation>
    </message>
    <message>
        <source>Delete this unfinished game?</source>
        <translation>Xóa ván dở này?</translation>
    </message>
</context>
<context>
    <name>quadwell::ControlsTab</name>
    <message>
        <source>One player</source>
        <translation>Một người</translation>
    </message>
    <message>
        <source>Two players: left</source>
        <translation>Hai người: trái</translation>
    </message>
    <message>
        <source>Two players: right</source>
        <translation>Hai người: phải</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Về mặc định</translation>
    </message>
    <message>
        <source>Press a key or button. Delete clears it; Esc cancels.</source>
        <translation>Nhấn một phím hoặc nút. Delete để xóa, Esc để hủy.</translation>
    </message>
    <message>
        <source>Choose a box to change it.</source>
        <translation>Chọn một ô để đổi.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Bàn phím</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Tay cầm</translation>
    </message>
    <message>
        <source>%1 is used more than once: %2</source>
        <translation>%1 bị gán trùng: %2</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Điều khiển</translation>
    </message>
</context>
<context>
    <name>quadwell::DailyPage</name>
    <message>
        <source>Today&apos;s Challenge</source>
        <translation>Thử thách hôm nay</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Chơi lại</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Chơi</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Đã chép: %1</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Chưa có</translation>
    </message>
    <message>
        <source>Today&apos;s table</source>
        <translation>Xếp hạng hôm nay</translation>
    </message>
    <message>
        <source>Everyone in the world gets the same pieces today. Try as often as you like.</source>
        <translation>Hôm nay cả thế giới nhận các khối giống nhau. Thử bao nhiêu lần tùy thích.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month and its year</comment>
        <translation>%1 năm %2</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Trước</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Sau</translation>
    </message>
    <message numerus="yes">
        <source>Longest run: %n day(s)</source>
        <translation>
            <numerusform>Chuỗi dài nhất: %n ngày</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy to Share</source>
        <translation>Chép để chia sẻ</translation>
    </message>
</context>
<context>
    <name>quadwell::DifficultyTab</name>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>Save as New</source>
        <translation>Lưu bản mới</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Cấp khởi đầu</translation>
    </message>
    <message>
        <source>Speed stops rising at level</source>
        <translation>Ngừng tăng tốc ở cấp</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>Độ trễ khóa</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>Xem trước</translation>
    </message>
    <message>
        <source>Piece order</source>
        <translation>Thứ tự khối</translation>
    </message>
    <message>
        <source>7-bag</source>
        <translation>Túi 7 khối</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Ngẫu nhiên</translation>
    </message>
    <message>
        <source>Pieces fall at half speed, as in Gentle</source>
        <translation>Khối rơi chậm một nửa, như mức Rất dễ</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Giữ khối</translation>
    </message>
    <message>
        <source>Ghost piece</source>
        <translation>Bóng khối</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Wall kick</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Chưa lưu</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Đã lưu</translation>
    </message>
    <message>
        <source>Delete this difficulty? Its scores are kept.</source>
        <translation>Xóa độ khó này? Điểm vẫn được giữ.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Độ khó</translation>
    </message>
    <message>
        <source>Each set of values has its own high scores. Editing or deleting a difficulty keeps its old ones.</source>
        <translation>Mỗi bộ giá trị có bảng điểm cao riêng. Sửa hay xóa độ khó vẫn giữ điểm cũ.</translation>
    </message>
    <message>
        <source>My difficulty</source>
        <translation>Độ khó của tôi</translation>
    </message>
</context>
<context>
    <name>quadwell::EditTab</name>
    <message>
        <source>Draw in the well with the mouse. With keys, the arrows move, Enter paints, Tab changes the colour and Esc ends.</source>
        <translation>Vẽ lên bảng bằng chuột. Với bàn phím: mũi tên di chuyển, Enter tô, Tab đổi màu, Esc kết thúc.</translation>
    </message>
    <message>
        <source>Add Row</source>
        <translation>Thêm hàng</translation>
    </message>
    <message>
        <source>Remove Row</source>
        <translation>Bớt hàng</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Lật gương</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Đặt lại</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Luật</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Trọng lực</translation>
    </message>
    <message>
        <source>There is no room for another row.</source>
        <translation>Hết chỗ để thêm hàng.</translation>
    </message>
</context>
<context>
    <name>quadwell::EditorPage</name>
    <message>
        <source>Game Editor</source>
        <translation>Trình tạo trò chơi</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Mục tiêu</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Luật</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Trọng lực</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Bảng</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Rác</translation>
    </message>
    <message>
        <source>Paint the starting board. Paint a cell again to empty it.</source>
        <translation>Tô bảng ban đầu. Tô lại một ô để xóa.</translation>
    </message>
    <message>
        <source>Paste Fumen</source>
        <translation>Dán fumen</translation>
    </message>
    <message>
        <source>Empty the Board</source>
        <translation>Dọn bảng</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Chơi thử</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>A try counts for no table.</source>
        <translation>Chơi thử không tính vào bảng điểm.</translation>
    </message>
    <message>
        <source>The changed game gets a new table. The old one stays under High Scores.</source>
        <translation>Trò đã sửa có bảng điểm mới. Bảng cũ vẫn ở mục Điểm cao.</translation>
    </message>
</context>
<context>
    <name>quadwell::FinesseTask</name>
    <message>
        <source>Drop the piece on the outline with as few keys as you can. Keeping a direction pressed to the wall counts as one.</source>
        <translation>Thả khối vào khung với ít lần bấm nhất. Nhấn giữ một hướng tới sát tường tính là một lần.</translation>
    </message>
    <message>
        <source>Too many keys.</source>
        <translation>Bấm quá nhiều.</translation>
    </message>
    <message>
        <source>Wrong place.</source>
        <translation>Sai chỗ.</translation>
    </message>
    <message>
        <source>Streak: %1</source>
        <translation>Chuỗi: %1</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Finesse</translation>
    </message>
</context>
<context>
    <name>quadwell::GameSession</name>
    <message>
        <source>You have used up your pauses for this match.</source>
        <translation>Bạn đã hết lượt tạm dừng trong trận này.</translation>
    </message>
    <message>
        <source>Your match is still saved.</source>
        <translation>Trận của bạn vẫn được lưu.</translation>
    </message>
</context>
<context>
    <name>quadwell::GameShelf</name>
    <message>
        <source>Saved %1. To play it, drop it on Quadwell&apos;s window.</source>
        <translation>Đã lưu %1. Để chơi, hãy kéo thả vào cửa sổ Quadwell.</translation>
    </message>
</context>
<context>
    <name>quadwell::GamesPage</name>
    <message>
        <source>No games yet</source>
        <translation>Chưa có ván nào</translation>
    </message>
    <message>
        <source>Every game that you finish waits here, to watch again or review.</source>
        <translation>Mọi ván đã chơi xong đều ở đây, để xem lại hoặc phân tích.</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>Số ván: %1</translation>
    </message>
    <message>
        <source>None of your games match.</source>
        <translation>Không có ván nào khớp.</translation>
    </message>
    <message>
        <source>All modes</source>
        <translation>Mọi chế độ</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Chế độ</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Xem</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Phân tích</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Xuất…</translation>
    </message>
    <message>
        <source>Which Is You?</source>
        <translation>Bạn là ai?</translation>
    </message>
    <message>
        <source>Import a Match…</source>
        <translation>Nhập trận…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Lịch sử</translation>
    </message>
    <message>
        <source>Favorites</source>
        <translation>Yêu thích</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Xóa…</translation>
    </message>
    <message>
        <source>Unfavorite</source>
        <translation>Bỏ thích</translation>
    </message>
    <message>
        <source>Favorite</source>
        <comment>verb</comment>
        <translation>Thích</translation>
    </message>
    <message>
        <source>Imported games aren&apos;t ranked.</source>
        <translation>Ván đã nhập không được xếp hạng.</translation>
    </message>
    <message>
        <source>Games and replays stay until you delete them.</source>
        <translation>Các ván và replay được giữ cho tới khi bạn xóa.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Xóa ván này?</translation>
    </message>
    <message>
        <source>The file that you imported it from is not changed.</source>
        <translation>Tệp mà bạn đã nhập ván này từ đó không bị thay đổi.</translation>
    </message>
    <message>
        <source>This permanently deletes:</source>
        <translation>Thao tác này xóa vĩnh viễn:</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
</context>
<context>
    <name>quadwell::GeneralTab</name>
    <message>
        <source>Language</source>
        <translation>Ngôn ngữ</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Giao diện</translation>
    </message>
    <message>
        <source>Colour-blind patterns</source>
        <translation>Họa tiết cho người mù màu</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Giảm chuyển động</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Toàn màn hình</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <translation>Âm lượng hiệu ứng</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Âm lượng nhạc</translation>
    </message>
    <message>
        <source>Play music</source>
        <translation>Bật nhạc</translation>
    </message>
    <message>
        <source>Mute all sound</source>
        <translation>Tắt mọi âm thanh</translation>
    </message>
    <message>
        <source>Countdown before a game</source>
        <translation>Đếm ngược trước ván</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>countdown</comment>
        <translation>Đầy đủ</translation>
    </message>
    <message>
        <source>Short</source>
        <comment>countdown</comment>
        <translation>Ngắn</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>countdown</comment>
        <translation>Tắt</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Theo hệ thống</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Chung</translation>
    </message>
</context>
<context>
    <name>quadwell::HabitsPage</name>
    <message>
        <source>Your Habits</source>
        <translation>Thói quen của bạn</translation>
    </message>
    <message>
        <source>Reviewing your latest games…</source>
        <translation>Đang phân tích các ván gần đây…</translation>
    </message>
    <message numerus="yes">
        <source>What cost you most in your last %n game(s).</source>
        <translation>
            <numerusform>Điều khiến bạn thiệt nhất trong %n ván gần đây.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play or import a few games, and the coach will show which mistakes keep coming back.</source>
        <translation>Hãy chơi hoặc nhập vài ván, huấn luyện viên (HLV) sẽ chỉ ra những lỗi hay lặp lại.</translation>
    </message>
    <message numerus="yes">
        <source>No mistake came back in your last %n game(s). Well played!</source>
        <translation>
            <numerusform>Không lỗi nào lặp lại trong %n ván gần đây. Hay lắm!</numerusform>
        </translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Chế độ</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), in %1 of these games</source>
        <translation>
            <numerusform>%n lần, trong %1 ván</numerusform>
        </translation>
    </message>
    <message>
        <source>Too soon for a trend</source>
        <translation>Chưa rõ xu hướng</translation>
    </message>
    <message>
        <source>Less often lately</source>
        <translation>Gần đây ít hơn</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>Chưa thay đổi rõ</translation>
    </message>
    <message>
        <source>More often lately</source>
        <translation>Gần đây nhiều hơn</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Nước %1</translation>
    </message>
    <message>
        <source>Drill These</source>
        <translation>Luyện các thế này</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Bài học: %1</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Finesse</translation>
    </message>
</context>
<context>
    <name>quadwell::HandlingTab</name>
    <message>
        <source>Click or Tab into the well to try it.</source>
        <translation>Nhấp hoặc Tab vào bảng để thử.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Chuẩn</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Nhanh</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Tức thì</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>Độ trễ lặp (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>Nhịp lặp (ARR)</translation>
    </message>
    <message>
        <source>Soft drop speed</source>
        <translation>Tốc độ rơi nhanh</translation>
    </message>
    <message>
        <source>Repeat pause after a new piece</source>
        <translation>Ngưng lặp khi ra khối mới</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Tắt</translation>
    </message>
    <message>
        <source>Ignore a hard drop just after a lock</source>
        <translation>Bỏ qua Thả ngay khi khối vừa khóa</translation>
    </message>
    <message>
        <source>Held turn and hold keys act on a new piece</source>
        <translation>Phím xoay, giữ đang nhấn áp dụng cho khối mới</translation>
    </message>
    <message>
        <source>Cancel DAS on a change of direction</source>
        <translation>Hủy DAS khi đổi hướng</translation>
    </message>
    <message>
        <source>Warn when hold would top out</source>
        <translation>Báo khi giữ khối sẽ chạm nóc</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Độ nhạy</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Bạn</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Khách</translation>
    </message>
</context>
<context>
    <name>quadwell::HelpPage</name>
    <message>
        <source>How to Play</source>
        <translation>Cách chơi</translation>
    </message>
    <message>
        <source>Play the Tutorial</source>
        <translation>Chơi hướng dẫn</translation>
    </message>
    <message>
        <source>Learn the keys in half a minute.</source>
        <translation>Học các phím trong nửa phút.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Giữ khối</translation>
    </message>
    <message>
        <source>Puts the piece aside for later, once for each piece.</source>
        <translation>Cất khối để dùng sau, mỗi khối một lần.</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>Four rows at once score twice as much as four single rows.</source>
        <translation>Bốn hàng một lúc được gấp đôi điểm so với bốn hàng lẻ.</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn a T into a gap that it could not drop into, for a large bonus.</source>
        <translation>Xoay khối T vào khe mà nó không thể rơi thẳng vào, để được thưởng lớn.</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>Quads and T-spins in a row, with no plain clear between, score half as much again.</source>
        <translation>Quad và T-spin liên tiếp, không xen lần xóa thường, được gấp rưỡi điểm.</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Clear rows with one piece after another for a growing bonus.</source>
        <translation>Xóa hàng bằng các khối liên tiếp để điểm thưởng tăng dần.</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>Empty the whole well for the biggest bonus.</source>
        <translation>Dọn sạch cả bảng để được thưởng lớn nhất.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Rác</translation>
    </message>
    <message>
        <source>Against an opponent, big clears push grey rows into their well and cancel the rows that wait for yours.</source>
        <translation>Khi đối kháng, cú xóa lớn đẩy hàng xám sang bảng đối thủ và hóa giải các hàng đang chờ vào bảng bạn.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Finesse</translation>
    </message>
    <message>
        <source>Placing each piece with the fewest keys. Each extra key is a fault.</source>
        <translation>Đặt mỗi khối với ít lần bấm nhất. Mỗi lần bấm thừa là một lỗi.</translation>
    </message>
    <message>
        <source>A position written as text, which players share. Practice copies and pastes it.</source>
        <translation>Thế gạch viết thành văn bản để chia sẻ. Có thể chép và dán trong Luyện tập.</translation>
    </message>
    <message>
        <source>Clear lines</source>
        <translation>Xóa hàng</translation>
    </message>
    <message>
        <source>Fill a whole row and it clears: that is one line. The game is over when the stack reaches the top.</source>
        <translation>Lấp đầy một hàng là hàng đó biến mất. Ván kết thúc khi chồng gạch chạm nóc.</translation>
    </message>
</context>
<context>
    <name>quadwell::HomePage</name>
    <message>
        <source>Change player</source>
        <translation>Đổi người chơi</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Chơi</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Kỷ lục %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hôm nay</translation>
    </message>
    <message>
        <source>A new challenge every day</source>
        <translation>Mỗi ngày một thử thách mới</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Chỉ tôi với</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>Không cần</translation>
    </message>
    <message>
        <source>New here? Learn to play in half a minute.</source>
        <translation>Bạn mới chơi? Học trong nửa phút thôi.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cách chơi</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Chế độ</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Học</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Thành tích</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Cài đặt</translation>
    </message>
</context>
<context>
    <name>quadwell::Importer</name>
    <message>
        <source>Importing %1… %2%</source>
        <translation>Đang nhập %1… %2%</translation>
    </message>
    <message>
        <source>%1, round %2: %3</source>
        <translation>%1, hiệp %2: %3</translation>
    </message>
    <message>
        <source>%1, rounds %2: %3</source>
        <translation>%1, các hiệp %2: %3</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Không nhập được gì.</translation>
    </message>
    <message>
        <source>These games were already imported.</source>
        <translation>Các ván này đã được nhập rồi.</translation>
    </message>
    <message>
        <source>Rounds imported: %1</source>
        <translation>Số hiệp đã nhập: %1</translation>
    </message>
    <message>
        <source>Some games could not be imported</source>
        <translation>Một số ván không nhập được</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Và %1 mục nữa.</translation>
    </message>
</context>
<context>
    <name>quadwell::JoinSteps</name>
    <message>
        <source>That is no address. It looks like 192.168.1.20, and is on the host&apos;s screen.</source>
        <translation>Đó không phải địa chỉ. Địa chỉ có dạng 192.168.1.20 và nằm trên màn hình chủ phòng.</translation>
    </message>
    <message>
        <source>Type an Address</source>
        <translation>Nhập địa chỉ</translation>
    </message>
    <message>
        <source>Looking for games nearby…</source>
        <translation>Đang tìm phòng quanh đây…</translation>
    </message>
    <message>
        <source>On the other computer, choose Network, then Host. Its game appears here, unless the network hides it. Then type its address.</source>
        <translation>Trên máy kia, chọn “Mạng”, rồi “Tạo phòng”. Phòng đó sẽ hiện ở đây. Nếu bị mạng ẩn đi, hãy nhập địa chỉ của phòng.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Vào phòng</translation>
    </message>
    <message>
        <source>The address on the host&apos;s screen</source>
        <translation>Địa chỉ trên màn hình chủ phòng</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Tiếp</translation>
    </message>
    <message>
        <source>Calling %1…</source>
        <translation>Đang kết nối với %1…</translation>
    </message>
    <message>
        <source>The code on the host&apos;s screen</source>
        <translation>Mã trên màn hình chủ phòng</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
</context>
<context>
    <name>quadwell::KeyCoach</name>
    <message>
        <source>Move</source>
        <translation>Di chuyển</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Xoay</translation>
    </message>
</context>
<context>
    <name>quadwell::Keypad</name>
    <message>
        <source>Erase</source>
        <translation>Xóa</translation>
    </message>
</context>
<context>
    <name>quadwell::LadderPage</name>
    <message>
        <source>Ladder</source>
        <translation>Leo hạng</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Hệ số của bạn</translation>
    </message>
    <message>
        <source>Each match moves it, and it suggests who to play next. Every rung is open.</source>
        <translation>Hệ số đổi sau mỗi trận và gợi ý đối thủ tiếp theo. Bậc nào cũng mở sẵn.</translation>
    </message>
    <message>
        <source>Beaten: %1 of %2</source>
        <translation>Đã hạ: %1/%2</translation>
    </message>
    <message>
        <source>Recent matches</source>
        <translation>Các trận gần đây</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>Tiếp theo</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Hệ số %1</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Đã hạ</translation>
    </message>
    <message>
        <source>You have won %1 and lost %2</source>
        <translation>Bạn thắng %1, thua %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Đấu</translation>
    </message>
</context>
<context>
    <name>quadwell::LessonTask</name>
    <message>
        <source>Position %1 of %2</source>
        <translation>Thế %1/%2</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Giỏi lắm!</translation>
    </message>
    <message>
        <source>Not quite. Try again, or take a hint.</source>
        <translation>Chưa đúng. Thử lại, hoặc xem gợi ý.</translation>
    </message>
</context>
<context>
    <name>quadwell::LiveBoard</name>
    <message>
        <source>Pause</source>
        <translation>Tạm dừng</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Tạm dừng</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Tiếp tục</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Công cụ</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Chơi lại</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Kết thúc ván</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Rời đi</translation>
    </message>
</context>
<context>
    <name>quadwell::Look</name>
    <message>
        <source>Follow the System</source>
        <translation>Theo hệ thống</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Tối</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Sáng</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Retro</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Tương phản cao</translation>
    </message>
    <message>
        <source>The theme %1 cannot be used. %2</source>
        <translation>Không dùng được giao diện %1. %2</translation>
    </message>
</context>
<context>
    <name>quadwell::MatchChart</name>
    <message>
        <source>Chart of the match</source>
        <translation>Biểu đồ trận đấu</translation>
    </message>
    <message>
        <source>Rounds won: %1</source>
        <translation>Hiệp thắng: %1</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Chồng gạch</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Rác</translation>
    </message>
</context>
<context>
    <name>quadwell::MatchPause</name>
    <message>
        <source>%1 has paused</source>
        <translation>%1 đã tạm dừng</translation>
    </message>
    <message>
        <source>%1 is in another window</source>
        <translation>%1 đang ở cửa sổ khác</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Đang kết nối lại…</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Đang chờ %1…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Tạm dừng</translation>
    </message>
    <message>
        <source>The connection has dropped. The match goes on if it returns within %1.</source>
        <translation>Kết nối bị ngắt. Trận đấu sẽ tiếp tục nếu có lại kết nối trong %1.</translation>
    </message>
    <message>
        <source>The match goes on in %1 at the latest.</source>
        <translation>Trận đấu sẽ tiếp tục chậm nhất sau %1.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Tiếp tục</translation>
    </message>
    <message>
        <source>Pause Too</source>
        <translation>Cùng tạm dừng</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>Đầu hàng trận này?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Đầu hàng</translation>
    </message>
    <message>
        <source>You have no pauses left, so the match continues while you decide.</source>
        <translation>Bạn đã hết lượt tạm dừng, nên trận vẫn tiếp diễn trong lúc bạn quyết định.</translation>
    </message>
</context>
<context>
    <name>quadwell::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Trò chơi</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>Ván &amp;mới…</translation>
    </message>
    <message>
        <source>Today&apos;s &amp;Challenge</source>
        <translation>Thử thách hôm n&amp;ay</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>Chơi &amp;lại</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>&amp;Kết thúc ván</translation>
    </message>
    <message>
        <source>End this game now? It counts as it stands.</source>
        <translation>Kết thúc ván ngay? Kết quả hiện tại sẽ được tính.</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Kết thúc ván</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>Độ khó (&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Watch the Bot</source>
        <translation>&amp;Xem bot chơi</translation>
    </message>
    <message>
        <source>&amp;Open Replay…</source>
        <translation>Mở &amp;replay…</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>&amp;Người chơi</translation>
    </message>
    <message>
        <source>Pre&amp;ferences</source>
        <translation>&amp;Cài đặt</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Th&amp;oát</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Xem</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Giao diện</translation>
    </message>
    <message>
        <source>&amp;Colour-Blind Patterns</source>
        <translation>&amp;Họa tiết cho người mù màu</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>Giảm &amp;chuyển động</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Ngôn ngữ</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Theo hệ thống</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Toàn màn hình</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>Â&amp;m thanh</translation>
    </message>
    <message>
        <source>Effects %1%</source>
        <translation>Hiệu ứng %1%</translation>
    </message>
    <message>
        <source>M&amp;usic</source>
        <translation>Nhạc (&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Tắt t&amp;iếng</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <translation>T&amp;hành tích</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>Điểm &amp;cao</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Thống kê</translation>
    </message>
    <message>
        <source>Ba&amp;dges</source>
        <translation>&amp;Huy hiệu</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Trợ &amp;giúp</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cách chơi</translation>
    </message>
    <message>
        <source>&amp;About Quadwell</source>
        <translation>&amp;Giới thiệu Quadwell</translation>
    </message>
    <message>
        <source>The new difficulty applies from the next game.</source>
        <translation>Độ khó mới áp dụng từ ván sau.</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Tùy chỉnh…</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>&amp;Tiếp tục</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Tạm dừng</translation>
    </message>
    <message>
        <source>A falling-block puzzle game. Free software under the MIT licence, made with Qt and SDL.</source>
        <translation>Trò chơi xếp gạch. Phần mềm tự do theo giấy phép MIT, làm bằng Qt và SDL.</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>Đầu hàng trận này?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Đầu hàng</translation>
    </message>
    <message>
        <source>Host a &amp;Match</source>
        <translation>Tạo &amp;phòng đấu</translation>
    </message>
    <message>
        <source>&amp;Join a Match</source>
        <translation>&amp;Vào phòng đấu</translation>
    </message>
    <message>
        <source>Le&amp;arn</source>
        <translation>&amp;Học</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>&amp;Lịch sử</translation>
    </message>
</context>
<context>
    <name>quadwell::ModesPage</name>
    <message>
        <source>Watch</source>
        <translation>Xem</translation>
    </message>
    <message>
        <source>Make a Game</source>
        <translation>Tạo trò chơi</translation>
    </message>
    <message>
        <source>The bot plays alone.</source>
        <translation>Bot chơi một mình.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Chơi</translation>
    </message>
    <message>
        <source>Open the Editor</source>
        <translation>Mở trình tạo</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Kỷ lục của bạn</translation>
    </message>
    <message>
        <source>No record of yours yet.</source>
        <translation>Bạn chưa có kỷ lục.</translation>
    </message>
    <message>
        <source>Record: %1, by %2</source>
        <translation>Kỷ lục: %1, của %2</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Tạo phòng</translation>
    </message>
    <message>
        <source>Choose the rules, and get a code for your friend.</source>
        <translation>Chọn luật và lấy mã cho bạn bè.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Vào phòng</translation>
    </message>
    <message>
        <source>Pick your friend&apos;s game from a list, and enter their code.</source>
        <translation>Chọn phòng của bạn bè trong danh sách và nhập mã của họ.</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Chế độ</translation>
    </message>
</context>
<context>
    <name>quadwell::MoveChart</name>
    <message>
        <source>Time for each move</source>
        <translation>Thời gian mỗi nước</translation>
    </message>
    <message>
        <source>Health of the stack, move by move</source>
        <translation>Tình trạng chồng gạch qua từng nước</translation>
    </message>
</context>
<context>
    <name>quadwell::NameEntry</name>
    <message>
        <source>Done</source>
        <translation>Xong</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>Chữ hoa</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Dấu cách</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Ký hiệu</translation>
    </message>
</context>
<context>
    <name>quadwell::Narrator</name>
    <message>
        <source>Go!</source>
        <comment>the countdown is over</comment>
        <translation>Bắt đầu!</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Cấp %1</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>Bùng nổ</translation>
    </message>
    <message>
        <source>Combo ×%1</source>
        <translation>Combo ×%1</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
</context>
<context>
    <name>quadwell::NetworkPage</name>
    <message>
        <source>%1 is here.</source>
        <translation>%1 đã vào.</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 đã sẵn sàng.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Phòng chờ</translation>
    </message>
    <message>
        <source>Host a Match</source>
        <translation>Tạo phòng đấu</translation>
    </message>
    <message>
        <source>Join a Match</source>
        <translation>Vào phòng đấu</translation>
    </message>
    <message>
        <source>Host Again</source>
        <translation>Tạo lại phòng</translation>
    </message>
    <message>
        <source>The player was removed. Here is a new code.</source>
        <translation>Người chơi đã bị mời ra. Đây là mã mới.</translation>
    </message>
    <message>
        <source>The other player has left. Here is a new code.</source>
        <translation>Người chơi kia đã rời đi. Đây là mã mới.</translation>
    </message>
</context>
<context>
    <name>quadwell::OpenersPage</name>
    <message>
        <source>Pieces come in bags of seven, one of each. An opener is a plan for the first bags that ends in a strong attack.</source>
        <translation>Khối ra theo túi bảy khối, mỗi loại một. Khai cuộc là cách xếp những túi đầu để tung ra một đòn mạnh.</translation>
    </message>
    <message>
        <source>Perfect-Clear Drill</source>
        <translation>Luyện perfect clear</translation>
    </message>
    <message>
        <source>Your Own Openers</source>
        <translation>Khai cuộc của bạn</translation>
    </message>
    <message>
        <source>Fits %1 of bags</source>
        <translation>Hợp %1 số túi</translation>
    </message>
    <message>
        <source>Paste a Fumen</source>
        <translation>Dán fumen</translation>
    </message>
    <message>
        <source>Copy the fumen of any setup, and train it like the others.</source>
        <translation>Chép fumen của thế bất kỳ, rồi luyện như các thế khác.</translation>
    </message>
    <message>
        <source>There is no room for another opener. Remove one first.</source>
        <translation>Hết chỗ cho khai cuộc mới. Hãy xóa bớt một.</translation>
    </message>
    <message>
        <source>My Opener</source>
        <translation>Khai cuộc của tôi</translation>
    </message>
    <message>
        <source>What is this opener called?</source>
        <translation>Khai cuộc này tên là gì?</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Bắt đầu</translation>
    </message>
    <message>
        <source>Opener Book</source>
        <translation>Sổ khai cuộc</translation>
    </message>
</context>
<context>
    <name>quadwell::OutsideBot</name>
    <message>
        <source>An outside bot cannot play without hold.</source>
        <translation>Bot ngoài không chơi được nếu tắt giữ khối.</translation>
    </message>
    <message>
        <source>An outside bot cannot play without wall kicks.</source>
        <translation>Bot ngoài không chơi được nếu tắt wall kick.</translation>
    </message>
    <message>
        <source>An outside bot cannot play without previews.</source>
        <translation>Bot ngoài không chơi được nếu tắt xem trước.</translation>
    </message>
</context>
<context>
    <name>quadwell::PlayScreen</name>
    <message>
        <source>Move %1 %2 · Turn %3 · Drop %4 · Hold %5</source>
        <translation>Di chuyển %1 %2 · Xoay %3 · Thả %4 · Giữ %5</translation>
    </message>
</context>
<context>
    <name>quadwell::PlayersPage</name>
    <message>
        <source>Who is playing?</source>
        <translation>Ai đang chơi?</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>Người chơi mới…</translation>
    </message>
    <message>
        <source>Each player has their own keys, progress and unfinished games. The high scores are everyone&apos;s.</source>
        <translation>Mỗi người có phím, tiến độ và ván dở riêng. Bảng điểm cao là của chung.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Chưa chơi ván nào</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n ván</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Đổi tên…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Màu</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Xóa…</translation>
    </message>
    <message>
        <source>What is the new player&apos;s name?</source>
        <translation>Người chơi mới tên là gì?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Thêm</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Bạn tên là gì?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Remove, Keep Scores</source>
        <translation>Xóa, giữ điểm</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Xóa %1?</translation>
    </message>
    <message>
        <source>This permanently deletes:</source>
        <translation>Thao tác này xóa vĩnh viễn:</translation>
    </message>
    <message>
        <source>Unless you keep the scores, it also deletes:</source>
        <translation>Nếu bạn không giữ điểm, các mục sau cũng bị xóa:</translation>
    </message>
    <message>
        <source>Remove Everything</source>
        <translation>Xóa tất cả</translation>
    </message>
</context>
<context>
    <name>quadwell::PositionsTab</name>
    <message>
        <source>Paste Fumen</source>
        <translation>Dán fumen</translation>
    </message>
    <message>
        <source>Copy Fumen</source>
        <translation>Chép fumen</translation>
    </message>
    <message>
        <source>Copy All Moves</source>
        <translation>Chép mọi nước đi</translation>
    </message>
    <message>
        <source>Your positions</source>
        <translation>Thế của bạn</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Lưu…</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>Ghi chú cho nước này</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Xóa “%1”?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Trước</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Sau</translation>
    </message>
    <message>
        <source>The position is on the clipboard.</source>
        <translation>Đã chép thế vào bộ nhớ tạm.</translation>
    </message>
    <message>
        <source>The moves are on the clipboard, as a fumen. Pages: %1</source>
        <translation>Đã chép các nước đi vào bộ nhớ tạm dạng fumen. Số trang: %1</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Thế %1</translation>
    </message>
    <message>
        <source>Name this position</source>
        <translation>Đặt tên cho thế này</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>You have a position called “%1”.</source>
        <translation>Bạn đã có thế tên “%1”.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Thay thế</translation>
    </message>
    <message>
        <source>The pattern “%1” was not used. %2</source>
        <translation>Mẫu “%1” không được dùng. %2</translation>
    </message>
</context>
<context>
    <name>quadwell::PracticeScreen</name>
    <message>
        <source>Solve</source>
        <translation>Giải</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a tab of tools that change the board</comment>
        <translation>Sửa</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Thế gạch</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Làm lại</translation>
    </message>
    <message>
        <source>Use Hold first.</source>
        <translation>Hãy giữ khối trước.</translation>
    </message>
</context>
<context>
    <name>quadwell::PreferencesPage</name>
    <message>
        <source>Preferences</source>
        <translation>Cài đặt</translation>
    </message>
    <message>
        <source>Keys, handling and countdown for: %1</source>
        <translation>Phím, độ nhạy và đếm ngược của: %1</translation>
    </message>
</context>
<context>
    <name>quadwell::PuzzleTask</name>
    <message>
        <source>Try It</source>
        <translation>Thử ngay</translation>
    </message>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>Câu đố %1/%2</translation>
    </message>
    <message>
        <source>Better! That is as good as the coach’s move.</source>
        <translation>Tốt hơn rồi! Ngang với nước của HLV.</translation>
    </message>
    <message>
        <source>Use Hold first.</source>
        <translation>Hãy giữ khối trước.</translation>
    </message>
    <message>
        <source>Better than in the game, but not the best.</source>
        <translation>Tốt hơn trong ván, nhưng chưa phải tốt nhất.</translation>
    </message>
    <message>
        <source>No better than in the game.</source>
        <translation>Không tốt hơn trong ván.</translation>
    </message>
    <message numerus="yes">
        <source>It returns in %n day(s).</source>
        <translation>
            <numerusform>Câu này trở lại sau %n ngày.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find a better place for this piece.</source>
        <translation>Tìm chỗ tốt hơn cho khối này.</translation>
    </message>
</context>
<context>
    <name>quadwell::Question</name>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Which name is yours?</source>
        <translation>Tên nào là của bạn?</translation>
    </message>
    <message>
        <source>Imported games with that name count as yours: you sit on the left, and the coach looks at your side.</source>
        <translation>Ván đã nhập có tên đó được tính là của bạn: bạn ở bên trái, và HLV sẽ xem bên bạn.</translation>
    </message>
    <message>
        <source>I Did Not Play</source>
        <translation>Tôi không chơi</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
</context>
<context>
    <name>quadwell::QuitGuard</name>
    <message>
        <source>Try Again</source>
        <translation>Thử lại</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Lưu nơi khác…</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Vẫn thoát</translation>
    </message>
    <message>
        <source>Finished game: %1</source>
        <translation>Ván đã xong: %1</translation>
    </message>
    <message>
        <source>Unfinished game: %1</source>
        <translation>Ván dở: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more game(s)</source>
        <translation>
            <numerusform>%n ván nữa</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes to the high scores</source>
        <translation>Thay đổi trong bảng điểm cao</translation>
    </message>
    <message>
        <source>This could not be saved in %1, and is lost if you quit:</source>
        <translation>Những mục sau không lưu được vào %1, và sẽ mất nếu bạn thoát:</translation>
    </message>
</context>
<context>
    <name>quadwell::RecordNotes</name>
    <message>
        <source>Best</source>
        <translation>Kỷ lục</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Dẫn trước</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Tụt sau</translation>
    </message>
</context>
<context>
    <name>quadwell::RemarkView</name>
    <message>
        <source>Next time</source>
        <translation>Lần sau</translation>
    </message>
</context>
<context>
    <name>quadwell::ReplayDesk</name>
    <message>
        <source>The coach does not review games with these rules.</source>
        <translation>HLV không phân tích ván theo luật này.</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>Đã lưu vào %1</translation>
    </message>
    <message>
        <source>The replay file of this game is missing.</source>
        <translation>Không tìm thấy tệp replay của ván này.</translation>
    </message>
</context>
<context>
    <name>quadwell::ReplayScreen</name>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tốc độ</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Trước</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Sau</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Tạm dừng</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Phát</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Chơi từ đây</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Phân tích</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Lưu thành…</translation>
    </message>
    <message>
        <source>Whose board do you take over?</source>
        <translation>Bạn chơi tiếp bảng của ai?</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>Đã lưu vào %1</translation>
    </message>
</context>
<context>
    <name>quadwell::ResultsCard</name>
    <message>
        <source>Played by %1</source>
        <translation>Người chơi: %1</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Nhập tên bạn</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tên của bạn</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Tiếp: %1</translation>
    </message>
    <message>
        <source>Copy to Share</source>
        <translation>Chép để chia sẻ</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Đã chép: %1</translation>
    </message>
    <message>
        <source>New badge</source>
        <translation>Huy hiệu mới</translation>
    </message>
    <message>
        <source>New badges: %1</source>
        <translation>Huy hiệu mới: %1</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Xem lại</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Điểm cao</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leo hạng</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>Độ cao chồng gạch</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Phân tích</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Chi tiết</translation>
    </message>
    <message>
        <source>Hide details</source>
        <translation>Ẩn chi tiết</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Trình tạo</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Trang chính</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Chơi lại</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>%1 has changed the rules.</source>
        <translation>%1 đã đổi luật.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Phòng chờ</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Đang kết nối lại…</translation>
    </message>
    <message>
        <source>%1 is ready for a rematch.</source>
        <translation>%1 đã sẵn sàng đấu lại.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Đang chờ %1…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Đấu lại</translation>
    </message>
    <message>
        <source>This challenge has expired, so it doesn&apos;t count toward your streak or the leaderboard. Play Again starts today&apos;s.</source>
        <translation>Thử thách này đã hết hạn nên không được tính vào chuỗi hay bảng điểm cao. “Chơi lại” sẽ bắt đầu thử thách hôm nay.</translation>
    </message>
</context>
<context>
    <name>quadwell::ReviewScreen</name>
    <message>
        <source>Review</source>
        <translation>Phân tích</translation>
    </message>
    <message>
        <source>Review %1</source>
        <translation>Phân tích %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Độ chính xác</translation>
    </message>
    <message>
        <source>This game has no move to review.</source>
        <translation>Ván này không có nước nào để phân tích.</translation>
    </message>
    <message>
        <source>Reviewing your game…</source>
        <translation>Đang phân tích ván của bạn…</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Thử ngay</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Chơi từ đây</translation>
    </message>
    <message>
        <source>← → every move · Enter next finding</source>
        <translation>← → từng nước · Enter nhận xét tiếp</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Nước %1/%2</translation>
    </message>
    <message>
        <source>Play It Out</source>
        <translation>Xem diễn biến</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Tua lại</translation>
    </message>
    <message>
        <source>In Your Puzzles</source>
        <translation>Đã lưu làm câu đố</translation>
    </message>
    <message>
        <source>Add to Your Puzzles</source>
        <translation>Lưu làm câu đố</translation>
    </message>
</context>
<context>
    <name>quadwell::Router</name>
    <message>
        <source>Your game waits under Continue on the Home screen.</source>
        <translation>Ván của bạn chờ ở mục Chơi tiếp trên trang chính.</translation>
    </message>
</context>
<context>
    <name>quadwell::ScoresPage</name>
    <message>
        <source>Saved to %1</source>
        <translation>Đã lưu vào %1</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Điểm cao</translation>
    </message>
    <message>
        <source>No scores yet</source>
        <translation>Chưa có điểm</translation>
    </message>
    <message>
        <source>Finish a game, and the top step is yours.</source>
        <translation>Chơi xong một ván là ngôi đầu thuộc về bạn.</translation>
    </message>
    <message>
        <source>No scores here yet. The top step is free.</source>
        <translation>Ở đây chưa có điểm. Ngôi đầu còn trống.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Mọi người</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Người chơi</translation>
    </message>
    <message>
        <source>* chosen seed or level    † resumed</source>
        <translation>* tự chọn seed hoặc cấp    † chơi tiếp</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Xem</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Đổi tên…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Hoàn tác</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Xuất CSV…</translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation>Ai đã chơi ván này?</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Đổi tên</translation>
    </message>
    <message>
        <source>Clear Scores…</source>
        <translation>Xóa điểm…</translation>
    </message>
    <message>
        <source>Clear the leaderboard of %1?</source>
        <translation>Xóa bảng điểm cao của %1?</translation>
    </message>
    <message numerus="yes">
        <source>This permanently removes %n score(s) from it, of all players and dates.</source>
        <translation>
            <numerusform>Thao tác này xóa vĩnh viễn %n kết quả khỏi bảng, của mọi người chơi và mọi ngày.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unless you keep the games, it also deletes:</source>
        <translation>Nếu bạn không giữ các ván, các mục sau cũng bị xóa:</translation>
    </message>
    <message>
        <source>Clear, Keep Games</source>
        <translation>Xóa điểm, giữ ván</translation>
    </message>
    <message>
        <source>Delete Games</source>
        <translation>Xóa các ván</translation>
    </message>
</context>
<context>
    <name>quadwell::Screen</name>
    <message>
        <source>Back</source>
        <translation>Quay lại</translation>
    </message>
</context>
<context>
    <name>quadwell::ScreenSaverGuard</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Đang chơi bằng tay cầm</translation>
    </message>
</context>
<context>
    <name>quadwell::SeekBar</name>
    <message>
        <source>Position</source>
        <translation>Vị trí</translation>
    </message>
</context>
<context>
    <name>quadwell::SolveTab</name>
    <message>
        <source>Always solve</source>
        <translation>Luôn giải</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>Túi mới</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Tiếp</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Giữ</translation>
    </message>
    <message>
        <source>Queue or pattern</source>
        <translation>Dãy khối hoặc mẫu</translation>
    </message>
</context>
<context>
    <name>quadwell::StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Thống kê</translation>
    </message>
    <message>
        <source>Watch yourself get better</source>
        <translation>Xem mình tiến bộ</translation>
    </message>
    <message>
        <source>Finish a few games, and a chart here shows how you are improving.</source>
        <translation>Chơi xong vài ván, biểu đồ ở đây sẽ cho thấy bạn tiến bộ ra sao.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Số ván</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Trận thắng</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>%1: won %2, lost %3</source>
        <translation>%1: thắng %2, thua %3</translation>
    </message>
</context>
<context>
    <name>quadwell::Task</name>
    <message>
        <source>%1 (keep pressed)</source>
        <translation>%1 (nhấn giữ)</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Phím: %1</translation>
    </message>
    <message>
        <source>Undo first: the hint starts from an earlier move.</source>
        <translation>Hãy hoàn tác trước: gợi ý bắt đầu từ một nước trước đó.</translation>
    </message>
</context>
<context>
    <name>quadwell::TaskScreen</name>
    <message>
        <source>Now you.</source>
        <translation>Đến lượt bạn.</translation>
    </message>
    <message>
        <source>Let Me Try</source>
        <translation>Để tôi thử</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Tiếp</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Thử lại</translation>
    </message>
    <message>
        <source>Watch the Move</source>
        <translation>Xem cách đi</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Bỏ qua</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Xóa…</translation>
    </message>
    <message>
        <source>Delete this puzzle?</source>
        <translation>Xóa câu đố này?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Không thể hoàn tác việc này.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
</context>
<context>
    <name>quadwell::TbpClient</name>
    <message>
        <source>The bot&apos;s program could not be started.</source>
        <translation>Không khởi động được chương trình bot.</translation>
    </message>
    <message>
        <source>The bot quit or crashed.</source>
        <translation>Bot đã thoát hoặc gặp sự cố.</translation>
    </message>
    <message>
        <source>The bot did not answer in time.</source>
        <translation>Bot không trả lời kịp.</translation>
    </message>
    <message>
        <source>The bot sent too much output.</source>
        <translation>Bot gửi quá nhiều dữ liệu.</translation>
    </message>
    <message>
        <source>The bot sent something that is not a TBP message.</source>
        <translation>Bot gửi thứ không phải thông điệp TBP.</translation>
    </message>
    <message>
        <source>The bot does not support these rules.</source>
        <translation>Bot không hỗ trợ luật này.</translation>
    </message>
    <message>
        <source>The bot played an illegal move.</source>
        <translation>Bot đi một nước không hợp lệ.</translation>
    </message>
    <message>
        <source>The bot found no move.</source>
        <translation>Bot không tìm được nước đi.</translation>
    </message>
    <message>
        <source>It sent: %1</source>
        <translation>Bot đã gửi: %1</translation>
    </message>
    <message>
        <source>Its reason: %1</source>
        <translation>Lý do: %1</translation>
    </message>
    <message>
        <source>Its last error line: %1</source>
        <translation>Dòng lỗi cuối: %1</translation>
    </message>
</context>
<context>
    <name>quadwell::Trainer</name>
    <message>
        <source>No bags were found that build this setup, even with hold.</source>
        <translation>Không tìm được túi nào xếp được thế này, kể cả khi giữ khối.</translation>
    </message>
</context>
<context>
    <name>quadwell::TrainerScreen</name>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Tiếp</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Bỏ qua</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Tổng quan</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>%1 of first bags build it, counting the mirror and every fill.</source>
        <translation>%1 số túi đầu xếp được, tính cả thế lật gương và mọi biến thể.</translation>
    </message>
    <message>
        <source>%1 of second bags then clear it.</source>
        <translation>Sau đó %1 số túi thứ hai dọn sạch được.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Bắt đầu</translation>
    </message>
    <message>
        <source>The bag comes in this order: %1</source>
        <translation>Túi ra theo thứ tự: %1</translation>
    </message>
    <message>
        <source>Remove this opener and your progress in it?</source>
        <translation>Xóa khai cuộc này cùng tiến độ của bạn?</translation>
    </message>
</context>
<context>
    <name>quadwell::TrainingPage</name>
    <message>
        <source>Learn</source>
        <translation>Học</translation>
    </message>
    <message>
        <source>You have walked the whole path</source>
        <translation>Bạn đã đi hết lộ trình</translation>
    </message>
    <message>
        <source>The opener book has more to learn, and Versus has stronger opponents.</source>
        <translation>Sổ khai cuộc còn nhiều thứ để học, và Đối kháng còn đối thủ mạnh hơn.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Chơi</translation>
    </message>
    <message>
        <source>Keep Going</source>
        <translation>Học tiếp</translation>
    </message>
    <message>
        <source>%1 of %2 steps</source>
        <translation>%1/%2 bước</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Tiếp theo: %1</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Những bước đầu</translation>
    </message>
    <message>
        <source>Tight spots</source>
        <translation>Chỗ hẹp</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Tấn công</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Khai cuộc</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Đã xong</translation>
    </message>
    <message>
        <source>Opener Book</source>
        <translation>Sổ khai cuộc</translation>
    </message>
    <message>
        <source>More openers, your own, and perfect-clear drills.</source>
        <translation>Thêm khai cuộc, thế của riêng bạn, và bài luyện perfect clear.</translation>
    </message>
    <message>
        <source>Moving a piece</source>
        <translation>Điều khiển khối</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, in half a minute.</source>
        <translation>Di chuyển, xoay, thả và giữ, trong nửa phút.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Finesse</translation>
    </message>
    <message>
        <source>Place %1 pieces in a row with the fewest keys.</source>
        <translation>Đặt %1 khối liên tiếp với ít lần bấm nhất.</translation>
    </message>
    <message>
        <source>Your Puzzles</source>
        <translation>Câu đố của bạn</translation>
    </message>
    <message>
        <source>Play a game, press Review, and find a better move for one of its worst moments.</source>
        <translation>Chơi một ván, nhấn Phân tích, rồi tìm nước tốt hơn cho một trong những lúc tệ nhất.</translation>
    </message>
    <message>
        <source>Open in Versus</source>
        <translation>Khai cuộc khi đối kháng</translation>
    </message>
    <message>
        <source>Begin a Versus game with an opener from the book, and play the game to its end.</source>
        <translation>Mở đầu một trận Đối kháng bằng khai cuộc trong sổ, và chơi đến hết.</translation>
    </message>
    <message>
        <source>Find the last three pieces of a perfect clear.</source>
        <translation>Tìm ba khối cuối của một perfect clear.</translation>
    </message>
    <message>
        <source>Read a bag, choose the opener that fits it, and build it.</source>
        <translation>Đọc túi khối, chọn khai cuộc phù hợp rồi xếp.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Bắt đầu</translation>
    </message>
</context>
<context>
    <name>quadwell::TutorialScreen</name>
    <message>
        <source>Tutorial</source>
        <translation>Hướng dẫn</translation>
    </message>
    <message>
        <source>Nearly. Try that one again.</source>
        <translation>Suýt được. Thử lại nhé.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Bỏ qua</translation>
    </message>
    <message>
        <source>Skip (%1)</source>
        <translation>Bỏ qua (%1)</translation>
    </message>
    <message>
        <source>Move the piece over the outline</source>
        <translation>Đưa khối tới phía trên khung</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>Thả xuống</translation>
    </message>
    <message>
        <source>Turn this one to fit</source>
        <translation>Xoay khối này cho vừa</translation>
    </message>
    <message>
        <source>Fill a row to clear it</source>
        <translation>Lấp đầy một hàng để xóa</translation>
    </message>
    <message>
        <source>No place for it? Hold it for later</source>
        <translation>Không có chỗ? Giữ lại dùng sau</translation>
    </message>
    <message>
        <source>Now clear four rows at once</source>
        <translation>Giờ xóa bốn hàng một lúc</translation>
    </message>
    <message>
        <source>That is a quad!</source>
        <translation>Đó là quad!</translation>
    </message>
    <message>
        <source>%1: no key set</source>
        <translation>%1: chưa gán phím</translation>
    </message>
    <message>
        <source>You are ready</source>
        <translation>Bạn đã sẵn sàng</translation>
    </message>
    <message>
        <source>In a game the pieces fall by themselves. Keep the stack away from the top.</source>
        <translation>Trong ván thật, khối sẽ tự rơi. Đừng để chồng gạch chạm nóc.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Chơi</translation>
    </message>
    <message>
        <source>Play Slowly</source>
        <translation>Chơi chậm</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Để sau</translation>
    </message>
</context>
<context>
    <name>quadwell::WellCursor</name>
    <message>
        <source>Paint with Keys</source>
        <translation>Tô bằng phím</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>Cột %1, hàng %2: %3</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Trống</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Rác</translation>
    </message>
</context>
</TS>
